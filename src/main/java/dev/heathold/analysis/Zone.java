package dev.heathold.analysis;

import dev.heathold.grid.Cell;

/**
 * A room, a passage or a wing of a map.
 *
 * @param number from 1, in the reading order of the zones' first cells
 * @param name the level's own label in it, or else where and what it is, such as "south-east wing". No other zone of the map has it
 * @param size how many cells it has
 * @param centre its cell nearest to its middle
 */
public record Zone(int number, String name, int size, Cell centre) {}
