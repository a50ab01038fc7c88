/**
 * Sieges as environments for reinforcement learning. The Python package starts {@code heathold env}, which steps a batch
 * of them for each request. An episode can be saved, and is watched as a bot that repeats its actions.
 */
@NullMarked
package dev.heathold.learning;

import org.jspecify.annotations.NullMarked;
