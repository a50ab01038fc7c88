package dev.heathold.tactics;

/**
 * A ranked position that stands for its neighbours.
 *
 * @param position the best of them
 * @param cells how many score about as well, itself included
 */
public record Hilltop(Position position, int cells) {}
