package dev.heathold.analysis.layers;

import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Optional;

/**
 * Settings of the danger maps for a map that is far larger than the rooms which the defaults suit.
 *
 * @param reached the share of the cells that zombies can walk to which have any heat now
 */
public record MapFit(double reached, List<SettingValue<?>> values) {
    /** The floor of a room on which the defaults look right. */
    private static final double USUAL_CELLS = 400;

    private static final int LARGE_CELLS = 10_000;
    private static final double TOO_LITTLE = 0.25;

    /** Returns what would fit, if the danger that the ranking reads leaves most of a large map cold. */
    public static Optional<MapFit> of(Analysis analysis, Workers workers) {
        Scenario room = analysis.scenario();
        Model model = room.get(Settings.SCORING_MODEL);
        if (room.grid().width() * room.grid().height() < LARGE_CELLS
                || !analysis.scoringModel().equals(model.key())) {
            return Optional.empty();
        }
        Summary walks = Summary.of(analysis.distance(workers));
        double reached = (double) Summary.of(analysis.danger(model, workers)).cells() / walks.cells();
        if (walks.cells() < LARGE_CELLS || reached >= TOO_LITTLE) {
            return Optional.empty();
        }
        double times = walks.cells() / USUAL_CELLS;
        // In the open, heat is divided by 8 to the power of sharing at each step, and should last the longest walk.
        double sharing = StrictMath.log(1 / Settings.OPENNESS_CUTOFF.defaultValue()) / StrictMath.log(8) / walks.max();
        MapFit fit = new MapFit(
                reached,
                List.of(
                        Settings.CONSERVED_AREA.is((int)
                                Math.min(Grid.MAX_CELLS, rounded(times * Settings.CONSERVED_AREA.defaultValue()))),
                        Settings.CONSERVED_CORE.is(
                                Math.min(1e6, rounded(times * Settings.CONSERVED_CORE.defaultValue()))),
                        Settings.LINEAR_REACH.is(Math.min(1e6, rounded(walks.max()))),
                        Settings.OPENNESS_SHARING.is(
                                rounded(Math.min(sharing, Settings.OPENNESS_SHARING.defaultValue()))),
                        // Diffusion would need steps by the square of the map's side.
                        Settings.SCORING_MODEL.is(model == Model.DIFFUSION ? Model.CONSERVED : model)));
        return Optional.of(fit).filter(found -> !found.applyTo(room).equals(room));
    }

    public Scenario applyTo(Scenario room) {
        return room.toBuilder().settings(room.settings().with(values)).build();
    }

    private static double rounded(double value) {
        return new BigDecimal(value).round(new MathContext(2)).doubleValue();
    }
}
