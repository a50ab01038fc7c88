/** JSON as a tree whose values know their lines. */
@Internal
@NullMarked
package dev.heathold.format.json;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
