/** Scenes from Godot 3 and 4, in their text form. Scripts are never read. */
@NullMarked
package dev.heathold.files.importers.godot;

import org.jspecify.annotations.NullMarked;
