package dev.heathold.files.export;

import dev.heathold.files.LevelCopy;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;

/**
 * What is added to a level.
 *
 * @param heat the colour of each cell as ARGB, if there is heat to show
 */
public record Additions(
        Source source, Rect cells, List<LevelCopy.Marker> positions, Optional<ToIntFunction<Cell>> heat) {}
