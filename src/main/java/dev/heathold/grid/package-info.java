/**
 * A level is a grid of tiles, and almost every question about it is one of walking distance or of sight. This package
 * has the grid, a field of one number for each cell, and the threads that work on them.
 */
@NullMarked
package dev.heathold.grid;

import org.jspecify.annotations.NullMarked;
