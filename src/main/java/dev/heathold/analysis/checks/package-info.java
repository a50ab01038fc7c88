/**
 * Finds what is probably a mistake in a room, and words how its figures fare against the bands that a designer
 * expects.
 */
@NullMarked
package dev.heathold.analysis.checks;

import org.jspecify.annotations.NullMarked;
