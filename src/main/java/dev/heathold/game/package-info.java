/**
 * What a game asks while it runs: a step, a path, a map to flee by, or the best position nearby. It all follows a
 * grid that changes, and a frame allocates nothing.
 */
@NullMarked
package dev.heathold.game;

import org.jspecify.annotations.NullMarked;
