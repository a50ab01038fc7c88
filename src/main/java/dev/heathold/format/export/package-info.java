/** Results as tables, CSV, JSON and pictures. */
@Internal
@NullMarked
package dev.heathold.format.export;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
