package dev.heathold.editor.map;

import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Zone;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Entrance;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * The numbers that a pane shows.
 *
 * @param unit what they are; nothing for a difference, or for a siege's backdrop
 * @param zones those that its numbers stand for, if any
 */
public record PaneValues(Field field, Summary summary, Optional<Layer.Unit> unit, String caption, List<Zone> zones) {
    public PaneValues(Field field, Summary summary, Optional<Layer.Unit> unit, String caption) {
        this(field, summary, unit, caption, List.of());
    }

    static PaneValues of(Zones zones) {
        PaneValues numbers = of(zones.field(), Layer.Unit.ZONE);
        return new PaneValues(numbers.field, numbers.summary, numbers.unit, numbers.caption, zones.all());
    }

    private static final double PILED_UP = 5;

    public static PaneValues of(Field field, Layer.Unit unit) {
        Summary summary = Summary.of(field);
        return new PaneValues(
                field,
                summary,
                Optional.of(unit),
                summary.cells() == 0 ? "nothing to show yet" : LayerLook.caption(unit, summary));
    }

    /** A walled-in entrance piles all its heat on its own cells, under its marker. That must not set the scale. */
    PaneValues scaledPast(List<Entrance> entrances) {
        if (!unit.equals(Optional.of(Layer.Unit.HEAT))
                || summary.max()
                        < PILED_UP
                                * entrances.stream()
                                        .mapToDouble(Entrance::strength)
                                        .sum()) {
            return this;
        }
        FlatGrid grid = FlatGrid.of(field.grid());
        BitSet hidden = new BitSet();
        entrances.forEach(entrance -> entrance.cells().forEach(cell -> hidden.set(grid.index(cell))));
        double max = Summary.of(new Field(grid, index -> hidden.get(index) ? 0 : field.at(index)))
                .max();
        return max > 0
                ? new PaneValues(
                        field,
                        new Summary(summary.cells(), summary.total(), summary.min(), max, summary.leastAboveZero()),
                        unit,
                        caption)
                : this;
    }

    /** Subtracts cell by cell, where both have a value. The maps may differ in size. */
    static PaneValues difference(Field from, Field taken) {
        FlatGrid grid = FlatGrid.of(from.grid());
        Field field = new Field(grid, index -> from.at(index) - taken.get(grid.columnOf(index), grid.rowOf(index)));
        Summary summary = Summary.of(field);
        return new PaneValues(
                field,
                summary,
                Optional.empty(),
                "from " + Figures.brief(summary.min()) + " to " + Figures.brief(summary.max()) + ", and adds up to "
                        + Figures.signed(summary.total(), 1));
    }
}
