/** Writes copies of a user's own levels with results added. The text is spliced, so that all else stays as it was. */
@Internal
@NullMarked
package dev.heathold.format.merge;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
