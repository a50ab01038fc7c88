/**
 * Many sieges, and their statistics. {@code Runs} is where every mean, interval and comparison comes from, and the
 * one place that knows a measurement from a lower bound.
 */
@NullMarked
package dev.heathold.sim.runs;

import org.jspecify.annotations.NullMarked;
