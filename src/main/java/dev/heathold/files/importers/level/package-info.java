/** What the levels of Tiled, LDtk and Godot have in common, and how such a level becomes a room. */
@NullMarked
package dev.heathold.files.importers.level;

import org.jspecify.annotations.NullMarked;
