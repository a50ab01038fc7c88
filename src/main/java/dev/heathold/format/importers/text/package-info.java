/** Maps drawn in characters: plain text, a spreadsheet's CSV, and the Moving AI benchmarks. */
@Internal
@NullMarked
package dev.heathold.format.importers.text;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
