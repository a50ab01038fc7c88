/** Scenes from Godot 3 and 4, in their text form. Scripts are never read. */
@Internal
@NullMarked
package dev.heathold.format.importers.godot;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
