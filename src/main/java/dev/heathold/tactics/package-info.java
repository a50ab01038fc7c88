/**
 * What makes a cell good to hold, worked out without any siege. Each criterion rates a cell from 0 to 1, a weighted
 * sum ranks the cells, and a team is chosen together.
 */
@NullMarked
package dev.heathold.tactics;

import org.jspecify.annotations.NullMarked;
