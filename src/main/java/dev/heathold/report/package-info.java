/**
 * An experiment says what it found once, as a {@code Result}. Each format has one writer, which knows nothing of any
 * experiment.
 */
@NullMarked
package dev.heathold.report;

import org.jspecify.annotations.NullMarked;
