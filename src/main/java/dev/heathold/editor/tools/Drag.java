package dev.heathold.editor.tools;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.function.Function;

/**
 * What one press of a tool does, until it is released.
 *
 * @param name what the history calls it
 * @param draft the room as it would be if the drag ended on a cell
 */
record Drag(String name, Function<Cell, Scenario> draft) {}
