package dev.heathold.analysis.experiment;

import dev.heathold.analysis.Layer;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Palette;
import dev.heathold.render.Panel;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Scores;
import java.util.List;

/** How a layer is coloured and captioned, in a pane and in a picture. */
public final class LayerLook {
    /** Diffusion's far edge is vanishingly faint, and would use up a whole log scale. */
    private static final double LOG_SPAN = 1e4;

    private LayerLook() {}

    /** Returns a scale that covers all of some fields of one unit. Only heat is ever on a log scale. */
    public static ColourScale scale(Layer.Unit unit, List<Summary> fields, boolean logHeat) {
        List<Summary> filled =
                fields.stream().filter(field -> field.cells() > 0).toList();
        double high = filled.stream().mapToDouble(Summary::max).max().orElse(1);
        if (unit == Layer.Unit.HEAT && logHeat) {
            double least =
                    filled.stream().mapToDouble(Summary::leastAboveZero).min().orElse(0.01);
            return new ColourScale(
                    Palette.HEAT, Math.min(high / 2, Math.max(least, high / LOG_SPAN)), high, true, "heat, log scale");
        }
        double low = filled.stream().mapToDouble(Summary::min).min().orElse(0);
        return switch (unit) {
            case HEAT, CROSSINGS, WAITING, KILLS, HEALTH, DEATHS ->
                new ColourScale(Palette.HEAT, 0, high, false, unit.label());
            case ZONE -> new ColourScale(Palette.ZONES, 0.5, high + 0.5, false, unit.label());
            case MOVES -> new ColourScale(Palette.QUALITY, 0, 8, false, unit.label());
            case CELLS, RATING, TICKS, WAVES ->
                new ColourScale(Palette.QUALITY, high - low > 1e-6 ? low : 0, high, false, unit.label());
        };
    }

    /** Returns a panel on a colour scale of its own, captioned with its figures. */
    public static Panel panel(
            String heading, Scenario scenario, Field field, Layer.Unit unit, boolean logHeat, List<Cell> positions) {
        Summary summary = Summary.of(field);
        return new Panel(
                heading, caption(unit, summary), scenario, field, scale(unit, List.of(summary), logHeat), positions);
    }

    public static Panel score(Scores scores, List<Cell> positions) {
        return panel("score", scores.scenario(), scores.field(), Layer.Unit.RATING, false, positions);
    }

    /** Returns the walk to a room's team, over which the reasons for any advice show. */
    public static Panel walkToTeam(Scenario room) {
        return panel(
                "The walk to the team",
                room,
                Distance.from(room.grid(), room.defenderCells()),
                Layer.Unit.CELLS,
                false,
                List.of());
    }

    /** Says how much of a layer there is. */
    public static String caption(Layer.Unit unit, Summary summary) {
        if (unit == Layer.Unit.ZONE) {
            return Figures.count((long) summary.max(), "zone");
        }
        return unit == Layer.Unit.HEAT
                ? "reaches " + Figures.count(summary.cells(), "cell") + ", and adds up to "
                        + Figures.fixed(summary.total(), 1)
                : "from " + Figures.brief(summary.min()) + " to " + Figures.brief(summary.max());
    }
}
