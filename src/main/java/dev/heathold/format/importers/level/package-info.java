/** What the levels of Tiled, LDtk and Godot have in common, and how such a level becomes a room. */
@Internal
@NullMarked
package dev.heathold.format.importers.level;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
