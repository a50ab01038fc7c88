/** What a game asks while it runs: moves, steps, paths, views, distance and flee maps, and the best position nearby. */
@NullMarked
package dev.heathold.game;

import org.jspecify.annotations.NullMarked;
