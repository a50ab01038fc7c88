package dev.heathold.grid;

import java.util.List;

/** The cells that a game's bodies stand on, as a {@code Crowd} keeps them. A call that takes these can't be given a plain list by mistake. */
public interface CrowdCells extends List<Cell> {}
