/** Tiles, moves, walking distance and sight, and the threads that work on them. */
@NullMarked
package dev.heathold.grid;

import org.jspecify.annotations.NullMarked;
