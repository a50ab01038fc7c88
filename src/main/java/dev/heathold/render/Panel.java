package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One map in a picture.
 *
 * @param positions cells to number from 1
 * @param positionsAre what the key calls one of those
 */
public record Panel(
        String heading,
        String caption,
        Scenario scenario,
        Field field,
        ColourScale scale,
        List<Cell> positions,
        String positionsAre) {
    public Panel(
            String heading, String caption, Scenario scenario, Field field, ColourScale scale, List<Cell> positions) {
        this(heading, caption, scenario, field, scale, positions, "ranked position");
    }

    /** Returns the same, with another name for its numbered cells. */
    public Panel numbering(String what) {
        return new Panel(heading, caption, scenario, field, scale, positions, what);
    }

    boolean has(Tile tile) {
        return IntStream.range(0, field.grid().height())
                .anyMatch(y -> field.grid().row(y).indexOf(tile.symbol()) >= 0);
    }

    /** Returns whether a cell that no entrance hides has this colour. */
    boolean shows(int colour) {
        FlatGrid grid = FlatGrid.of(field.grid());
        long cells = IntStream.range(0, grid.indexCount())
                .filter(index -> grid.isWalkableAt(index) && !(field.at(index) > 0))
                .filter(index -> scale.colourOf(field.at(index)) == colour)
                .count();
        return cells
                > scenario.entranceCells().stream()
                        .filter(cell -> scale.colourOf(field.get(cell)) == colour)
                        .count();
    }
}
