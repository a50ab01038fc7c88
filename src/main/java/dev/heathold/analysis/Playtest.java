package dev.heathold.analysis;

import dev.heathold.analysis.places.CellSurvival;
import dev.heathold.analysis.playtest.Agreement;
import dev.heathold.analysis.playtest.LoggedLives;
import dev.heathold.files.PlayLog;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Statistics;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A game's own logs, laid over the sieges of one defender who stands on each of their cells.
 *
 * @param log what was logged
 * @param spots the cells that were besieged, in reading order
 * @param agreement the rank correlation of the game's lifetimes with the sieges', over those cells. For a log of deaths alone, it is that of fewer deaths with longer sieges. NaN if there is none to tell
 * @param ceiling about what a perfect model would get with so few lives on each cell, or NaN
 * @param ratio how many times as long the sieges' lives are as the game's, or NaN
 * @param differences the few places where the two differ most, and by more than luck. Each counts the cells round it in
 * @param horizon the ticks up to which both are watched, or 0 for a log of deaths alone
 */
public record Playtest(
        PlayLog log,
        List<Spot> spots,
        Estimate agreement,
        double ceiling,
        Estimate ratio,
        List<Spot> differences,
        int horizon) {
    /** The most cells that are besieged, unless a sampling asks for fewer. */
    public static final int MAX_CELLS = 1000;

    /**
     * A cell in both.
     *
     * @param at where it is
     * @param lives how many of the log's are behind its figure
     * @param game their mean length in ticks, with those that didn't end in death credited with a likely rest. For a log of deaths alone, NaN
     * @param sieges the mean lifetime there in sieges
     */
    public record Spot(Cell at, long lives, double game, double sieges) {}

    /** Copies the lists. */
    public Playtest {
        spots = List.copyOf(spots);
        differences = List.copyOf(differences);
    }

    /** Besieges the log's cells, or those with most lives if there are many. */
    public static Playtest of(Analysis analysis, PlayLog log, Sampling sampling, Workers workers) {
        int cells = Math.min(MAX_CELLS, sampling.cells());
        if (log.held().isEmpty()) {
            return ofDeaths(analysis, log, new Sampling(sampling.seed(), sampling.runs(), cells), workers);
        }
        LoggedLives lives = LoggedLives.of(log, analysis.scenario());
        Map<Cell, double[]> logged = lives.byCell(cells);
        Map<Cell, double[]> played =
                lives.besieged(analysis, logged.keySet(), sampling.seed(), sampling.runs(), workers);
        if (played.isEmpty()) {
            throw new IllegalArgumentException("no life of the log is on a cell that zombies reach");
        }
        List<Spot> spots = played.entrySet().stream()
                .map(cell -> {
                    double[] own = Objects.requireNonNull(logged.get(cell.getKey()));
                    return new Spot(cell.getKey(), own.length, Statistics.mean(own), Statistics.mean(cell.getValue()));
                })
                .toList();
        Estimate ratio = Statistics.ratio(
                each(spots, spot -> spot.lives * spot.sieges), each(spots, spot -> spot.lives * spot.game), Double.NaN);
        return new Playtest(
                log,
                spots,
                Agreement.correlation(each(spots, Spot::game), each(spots, Spot::sieges)),
                sampling.runs() < 4 ? Double.NaN : Agreement.ceiling(spots, played),
                ratio,
                Agreement.differences(spots, logged),
                lives.horizon());
    }

    private static Playtest ofDeaths(Analysis analysis, PlayLog log, Sampling sampling, Workers workers) {
        CellSurvival survival = Survival.of(analysis, sampling, workers).measured;
        List<Spot> spots = IntStream.range(0, survival.indices.length)
                .mapToObj(index -> {
                    Cell cell = survival.cellAt(index);
                    return new Spot(cell, log.deaths().getOrDefault(cell, 0L), Double.NaN, survival.ticks[index]);
                })
                .toList();
        return new Playtest(
                log,
                spots,
                Agreement.correlation(each(spots, spot -> (double) -spot.lives), each(spots, Spot::sieges)),
                Double.NaN,
                Estimate.of(Double.NaN),
                List.of(),
                0);
    }

    private static double[] each(List<Spot> spots, ToDoubleFunction<Spot> figure) {
        return spots.stream().mapToDouble(figure).toArray();
    }

    /** Returns how many died on each cell of the room's map. */
    public Field deaths(Grid map) {
        FlatGrid grid = FlatGrid.of(map);
        return new Field(
                grid, index -> log.deaths().getOrDefault(grid.cellAt(index), 0L).doubleValue());
    }

    /** Returns the mean of each cell's logged lives, which is "at least" where one didn't end in death. Other cells have NaN. */
    public Field heldInTheGame(Grid map) {
        FlatGrid grid = FlatGrid.of(map);
        return new Field(grid, index -> {
            PlayLog.Lives lives = log.held().get(grid.cellAt(index));
            return lives == null ? Double.NaN : lives.ticks() / lives.count();
        });
    }

    /** Returns the mean lifetime on each cell that was besieged, and NaN on the others. */
    public Field heldInSieges(Grid map) {
        FlatGrid grid = FlatGrid.of(map);
        Map<Cell, Double> held = spots.stream().collect(Collectors.toMap(Spot::at, Spot::sieges));
        return new Field(grid, index -> held.getOrDefault(grid.cellAt(index), Double.NaN));
    }
}
