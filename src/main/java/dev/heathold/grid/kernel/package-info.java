/**
 * The fast side of a grid. A cell is an index into flat arrays, so that a flood fill or a line of sight allocates
 * nothing. Everything that must be quick is built on these.
 */
@NullMarked
package dev.heathold.grid.kernel;

import org.jspecify.annotations.NullMarked;
