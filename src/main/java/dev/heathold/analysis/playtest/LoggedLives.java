package dev.heathold.analysis.playtest;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.search.Budget;
import dev.heathold.analysis.search.Search;
import dev.heathold.files.PlayLog;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.runs.Runs;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A log's lives, made fit to compare with sieges. Both are watched up to one horizon. A life that ended sooner without a death is
 * credited with what the log's longer lives went on to last, by the Kaplan-Meier estimate.
 *
 * @param lives those on cells that a defender can stand on, each with its credited length
 */
public record LoggedLives(List<PlayLog.Life> lives, int horizon) {
    /** Where every long life ended in death, sieges are watched for this many times the longest. */
    private static final int BEYOND = 5;

    private static final int MAX_HORIZON = 1_000_000;

    public static LoggedLives of(PlayLog log, Scenario room) {
        Set<Cell> taken = new HashSet<>(room.entranceCells());
        room.barriers().forEach(barrier -> taken.addAll(barrier.cells()));
        List<PlayLog.Life> given =
                log.lives().stream().filter(life -> !taken.contains(life.at())).toList();
        // Of two that are as long, the one that died is taken to have ended first.
        List<PlayLog.Life> sorted = given.stream()
                .sorted(Comparator.comparingDouble(PlayLog.Life::ticks).thenComparing(life -> !life.died()))
                .toList();
        PlayLog.Life longest =
                sorted.isEmpty() ? new PlayLog.Life(new Cell(0, 0), 1, false) : sorted.get(sorted.size() - 1);
        int limit = room.get(Settings.MAX_TICKS) > 0 ? room.get(Settings.MAX_TICKS) : MAX_HORIZON;
        int horizon = (int) Math.max(1, Math.min(limit, Math.ceil(longest.ticks() * (longest.died() ? BEYOND : 1))));
        Map<Double, Double> credited = new HashMap<>();
        double sum = 0;
        for (int later = 0; later < sorted.size(); later++) {
            PlayLog.Life life = sorted.get(sorted.size() - 1 - later);
            // The mean of all that outlasted it is the Kaplan-Meier one, if those were credited likewise.
            double length = life.died() || later == 0 ? Math.min(horizon, life.ticks()) : sum / later;
            if (!life.died()) {
                credited.put(life.ticks(), length);
            }
            sum += length;
        }
        return new LoggedLives(
                given.stream()
                        .map(life -> new PlayLog.Life(
                                life.at(),
                                life.died()
                                        ? Math.min(horizon, life.ticks())
                                        : credited.getOrDefault(life.ticks(), life.ticks()),
                                life.died()))
                        .toList(),
                horizon);
    }

    /** Returns the lengths of the lives on up to so many cells: those with most, and of equals those that the log has first. */
    public Map<Cell, double[]> byCell(int most) {
        Map<Cell, List<PlayLog.Life>> grouped = lives.stream()
                .collect(Collectors.groupingBy(PlayLog.Life::at, LinkedHashMap::new, Collectors.toList()));
        Map<Cell, double[]> chosen = new TreeMap<>();
        grouped.values().stream()
                .sorted(Comparator.comparingInt(own -> -own.size()))
                .limit(most)
                .forEach(own -> chosen.put(
                        own.get(0).at(),
                        own.stream().mapToDouble(PlayLog.Life::ticks).toArray()));
        return chosen;
    }

    /** Besieges one defender on each of some cells up to the horizon, and returns its lifetimes on those that zombies reach. */
    public Map<Cell, double[]> besieged(
            Analysis analysis, Collection<Cell> cells, long seed, int runs, Workers workers) {
        List<Cell> listed = List.copyOf(cells);
        Analysis watched = analysis.then(analysis.scenario().with(Settings.MAX_TICKS, horizon));
        // Cells that shared their seeds would share their luck, which no number of them would then average out.
        List<Runs> played = new Search(Sampling.DEFAULT, workers)
                .ofCells(watched)
                .runsWithin(
                        "Besieging the log's cells",
                        listed,
                        index -> seed + (long) index * runs,
                        runs,
                        Budget.NONE,
                        Long.MAX_VALUE);
        Map<Cell, double[]> lifetimes = new TreeMap<>();
        IntStream.range(0, listed.size())
                .filter(index -> played.get(index).count(Outcome.UNREACHABLE) == 0)
                .forEach(index ->
                        lifetimes.put(listed.get(index), played.get(index).ticks()));
        return lifetimes;
    }
}
