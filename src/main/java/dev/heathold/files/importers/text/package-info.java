/** Maps drawn in characters: plain text, a spreadsheet's CSV, and the Moving AI benchmarks. */
@NullMarked
package dev.heathold.files.importers.text;

import org.jspecify.annotations.NullMarked;
