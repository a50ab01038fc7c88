/** Opening a file of any format as a scenario. */
@Internal
@NullMarked
package dev.heathold.format.importers;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
