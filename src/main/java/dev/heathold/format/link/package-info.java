/** Keeps a room in step with the level that it was imported from. */
@Internal
@NullMarked
package dev.heathold.format.link;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
