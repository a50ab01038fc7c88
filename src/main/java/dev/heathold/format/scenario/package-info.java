/** Heathold's own scenario file. */
@Internal
@NullMarked
package dev.heathold.format.scenario;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
