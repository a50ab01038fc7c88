package dev.heathold.render;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Summary;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.FlatFields;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.stream.IntStream;

/**
 * One map in a picture.
 *
 * @param positions cells to number from 1
 */
public record Panel(
        String heading, String caption, Scenario scenario, Field field, ColourScale scale, List<Cell> positions) {
    /** Returns a panel on a colour scale of its own, captioned with its figures. */
    public static Panel alone(
            String heading, Scenario scenario, Field field, Layer.Unit unit, boolean logHeat, List<Cell> positions) {
        Summary summary = Summary.of(field);
        ColourScale scale = ColourScale.covering(unit, List.of(summary), logHeat);
        return new Panel(heading, captionOf(unit, summary), scenario, field, scale, positions);
    }

    /** Says how much of a layer there is, as panes and panels do. */
    public static String captionOf(Layer.Unit unit, Summary summary) {
        if (unit == Layer.Unit.ZONE) {
            return Figures.count((long) summary.max(), "zone");
        }
        return unit == Layer.Unit.HEAT
                ? Figures.count(summary.cells(), "cell") + " reached, total heat " + Figures.fixed(summary.total(), 1)
                : "from " + Figures.brief(summary.min()) + " to " + Figures.brief(summary.max());
    }

    boolean has(Tile tile) {
        return IntStream.range(0, field.grid().height())
                .anyMatch(y -> field.grid().row(y).indexOf(tile.symbol()) >= 0);
    }

    /** Returns whether a cell that no entrance hides has this colour. */
    boolean shows(int colour) {
        FlatGrid grid = FlatGrid.of(field.grid());
        long cells = IntStream.range(0, grid.indexCount())
                .filter(index -> grid.isWalkableAt(index) && !(FlatFields.at(field, index) > 0))
                .filter(index -> scale.colourOf(FlatFields.at(field, index)) == colour)
                .count();
        return cells
                > scenario.entranceCells().stream()
                        .filter(cell -> scale.colourOf(field.get(cell)) == colour)
                        .count();
    }
}
