/** Results as tables, CSV, JSON and pictures. */
@Internal
@NullMarked
package dev.heathold.report;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
