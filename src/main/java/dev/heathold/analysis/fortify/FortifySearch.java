package dev.heathold.analysis.fortify;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Supplies;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.places.Manning;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Finds the best layout of one cell, then of two, and so on. Each size is a race among smaller winners with a cell, a line
 * or a funnel added, so that a plan which pays only when it is whole meets greedy ones of its own size.
 */
public final class FortifySearch {
    /** With runs that take more zombie-ticks than this, fewer layouts are tried, so that the search takes no longer. */
    private static final double AFFORDABLE_EFFORT = 55_000;

    private static final double LEAST_BREADTH = 0.2;
    private static final double MOST_BREADTH = 1.5;

    /** The entrants of each sort in a race. */
    private static final int SINGLES = 32;

    private static final int LINES = 14;
    private static final int FUNNELS = 14;
    private static final int SHIFTS = 40;

    /** A budget below this gets a wider search for each cell. */
    private static final int USUAL_BUDGET = 6;

    /** Where runs differ by more than this share, and are short enough to leave time, twice as many are played. */
    private static final double NOISY = 0.08;

    private static final double HOPELESS = 0.88;

    /** A gain of less than this share of the waves held is not worth a cell. */
    private static final double WORTH = 0.003;

    /** After so many sizes without a gain, only funnels are tried. */
    private static final int PATIENCE = 3;

    private final Analysis given;
    private final Supplies supplies;
    private final Sampling sampling;
    private final Workers workers;

    private final Search search;
    private final int firstRuns;
    private Analysis manned;
    private BuildingSite site;
    private Contest<List<Cell>> contest;
    private double breadth;
    private int care = 1;

    /** Layouts that wait for the race of their size. */
    private final Map<Integer, List<List<Cell>>> lines = new HashMap<>();

    private final Map<Integer, List<List<Cell>>> funnels = new HashMap<>();

    public FortifySearch(Analysis analysis, Supplies supplies, Sampling sampling, Workers workers) {
        given = Manning.manned(analysis, sampling.effort(), workers);
        this.supplies = supplies;
        this.sampling = sampling;
        this.workers = workers;
        search = new Search(sampling, workers);
        firstRuns = (sampling.runs() + 9) / 10;
        manned = given.then(Search.endless(given.scenario()));
        site = new BuildingSite(manned.scenario(), supplies);
        contest = contestIn(manned);
        if (!site.hasRoom()) {
            throw new IllegalArgumentException(
                    "there is no free floor to build on" + (supplies.areas().isEmpty() ? "" : " in that area"));
        }
        long effort = contest.effortOf(List.of());
        if (effort == 0) {
            throw new IllegalArgumentException("no entrance reaches the team, so there is nothing to fortify against");
        }
        fitBreadthTo(effort);
    }

    /** A layout that works makes every later siege longer. Each new map also costs a flood. */
    private void fitBreadthTo(long effort) {
        Grid map = manned.scenario().grid();
        breadth = Math.max(
                LEAST_BREADTH,
                Math.min(MOST_BREADTH, AFFORDABLE_EFFORT / (effort + (double) map.width() * map.height())));
    }

    private Contest<List<Cell>> contestIn(Analysis room) {
        return search.ofChanges(room, cells -> supplies.builtIn(room.scenario(), cells));
    }

    private int entrants(int usual) {
        return (int) Math.ceil(usual * breadth * Math.sqrt(Math.max(1, (double) USUAL_BUDGET / supplies.budget())));
    }

    private int checkRuns() {
        return (int) Math.max(4, Math.min(Batch.MAX_RUNS, 2 * care * breadth * sampling.runs()));
    }

    public Workload workload() {
        long race = (long) (3.5 * firstRuns * entrants(SINGLES + LINES + FUNNELS));
        return new Workload(
                (supplies.budget() + 1) * (race + 3L * checkRuns() + sampling.finalRuns())
                        + (supplies.movesTeam() ? 100L * sampling.runs() : 0),
                manned);
    }

    public Fortification run() {
        Scenario start = manned.scenario();
        moveTeam(List.of());
        List<Cell> layout = polished(grown());
        if (!layout.isEmpty()) {
            moveTeam(layout);
        }
        layout = worthwhile(byWorth(layout));

        boolean moved = !manned.scenario().equals(start);
        // The room's figure is on as many runs as every other command's.
        List<Runs> fresh = contest.measure("Measuring", prefixesOf(layout), sampling.finalRuns());
        Runs before = moved
                ? contestIn(given.then(start)).measureOne("Measuring", List.of(), sampling.finalRuns())
                : fresh.get(0);
        List<Fortification.Step> steps = new ArrayList<>();
        for (Cell cell : layout) {
            Runs runs = fresh.get(steps.size() + 1);
            steps.add(new Fortification.Step(cell, runs.measure(), runs.wavesOver(before)));
        }
        return new Fortification(
                supplies,
                given.scenario(),
                before.measure(),
                moved
                        ? Optional.of(new Fortification.Move(
                                manned.scenario().defenders(),
                                fresh.get(0).measure(),
                                fresh.get(0).wavesOver(before)))
                        : Optional.empty(),
                steps,
                fresh.get(layout.size()).holdsToTheLimit()
                        ? Fortification.Ending.HOLDS_TO_THE_LIMIT
                        : layout.size() == supplies.budget()
                                ? Fortification.Ending.BUDGET_SPENT
                                : Fortification.Ending.NO_MORE_GAIN,
                sampling);
    }

    private List<Cell> grown() {
        List<Chokepoint> chokepoints = Zones.of(manned.scenario()).chokepoints();
        long checkSeed = search.nextSeed();
        List<Cell> best = List.of();
        Runs record = contest.runsOf("Measuring the room", best, checkSeed, checkRuns());
        if (breadth == MOST_BREADTH && record.spread() > NOISY) {
            care = 2;
        }
        List<Cell> last = best;
        for (int size = 1; size <= supplies.budget() && !record.holdsToTheLimit(); size++) {
            List<List<Cell>> entrants = new ArrayList<>();
            if (size - best.size() <= PATIENCE) {
                if (last.size() == size - 1) {
                    Layouts layouts = new Layouts(site, supplies, last);
                    entrants.addAll(allowed(addedTo(last, layouts.singles()), SINGLES + (size == 1 ? LINES : 0)));
                    if (supplies.material() != Material.SUPPLY) {
                        queue(lines, addedTo(last, layouts.lines()));
                        queue(funnels, addedTo(last, layouts.funnels(chokepoints)));
                    }
                }
                entrants.addAll(allowed(lines.getOrDefault(size, List.of()), LINES));
            }
            entrants.addAll(allowed(funnels.getOrDefault(size, List.of()), FUNNELS));
            if (!entrants.isEmpty()) {
                String stage = "Cell " + size + " of " + supplies.budget();
                last = winnerOf(stage, entrants);
                fitBreadthTo(contest.effortOf(last));
                Runs runs = contest.runsOf(stage, last, checkSeed, checkRuns());
                if (runs.meanWaves() > record.meanWaves() || size == 1) {
                    best = last;
                    record = runs;
                }
            }
        }
        // A later winner may have lost its check by luck. What it doesn't need is taken off at the end.
        return record.holdsToTheLimit() || last.size() - best.size() >= PATIENCE
                ? best
                : last.equals(best) ? best : winnerOf("Comparing", List.of(best, last), checkRuns());
    }

    private static List<List<Cell>> addedTo(List<Cell> built, List<List<Cell>> additions) {
        return additions.stream()
                .map(cells -> Stream.concat(built.stream(), cells.stream()).toList())
                .toList();
    }

    /** Deals new layouts in among those that wait, so that each smaller winner gets its share of a race. */
    private static void queue(Map<Integer, List<List<Cell>>> waiting, List<List<Cell>> layouts) {
        Map<Integer, Integer> dealt = new HashMap<>();
        for (List<Cell> layout : layouts) {
            List<List<Cell>> same = waiting.computeIfAbsent(layout.size(), size -> new ArrayList<>());
            same.add(Math.min(same.size(), dealt.merge(layout.size(), 2, Integer::sum) - 1), layout);
        }
    }

    private List<List<Cell>> allowed(List<List<Cell>> layouts, int usual) {
        return unlike(layouts).stream()
                .filter(layout -> {
                    Scheduler.stopIfCancelled();
                    return site.allows(layout);
                })
                .limit(entrants(usual))
                .toList();
    }

    private static List<List<Cell>> unlike(List<List<Cell>> layouts) {
        Map<Set<Cell>, List<Cell>> byCells = new LinkedHashMap<>();
        layouts.forEach(layout -> byCells.putIfAbsent(Set.copyOf(layout), layout));
        return List.copyOf(byCells.values());
    }

    private List<Cell> winnerOf(String stage, List<List<Cell>> layouts) {
        return winnerOf(stage, layouts, care * firstRuns);
    }

    private List<Cell> winnerOf(String stage, List<List<Cell>> layouts, int runs) {
        return contest.race(stage, 2).droppingBelow(HOPELESS).winnerOf(unlike(layouts), runs);
    }

    private List<Cell> polished(List<Cell> layout) {
        if (layout.size() < 2
                || contest.runsOf("Adjusting", layout, search.nextSeed(), 2 * firstRuns)
                        .holdsToTheLimit()) {
            return layout;
        }
        List<List<Cell>> shifts = allowed(new Layouts(site, supplies, layout).shifts(), SHIFTS);
        return shifts.isEmpty()
                ? layout
                : winnerOf("Adjusting", List.of(layout, winnerOf("Adjusting", shifts)), checkRuns());
    }

    /** Moves the team if it may, and if a place is clearly better in the room as it is built. */
    private void moveTeam(List<Cell> layout) {
        if (!supplies.movesTeam()) {
            return;
        }
        Analysis built = manned.then(supplies.builtIn(manned.scenario(), layout));
        Lineup lineup = Manning.lineup(built, OptionalInt.empty(), workers);
        List<Cell> cells = BestPlace.of(built, lineup, sampling, 0, workers).best();
        Analysis moved = manned.then(manned.scenario().withTeam(lineup.placedOn(cells)));
        BuildingSite newSite = new BuildingSite(moved.scenario(), supplies);
        Contest<List<Cell>> newContest = contestIn(moved);
        long first = search.nextSeed();
        if (newSite.allows(layout)
                && newContest
                        .runsOf("Moving the team", layout, first, checkRuns())
                        .wavesOver(contest.runsOf("Moving the team", layout, first, checkRuns()))
                        .isSurelyAbove(0)) {
            manned = moved;
            site = newSite;
            contest = newContest;
        }
    }

    /** Puts first the cell that helps most alone, then the one that adds most to it, and so on. */
    private List<Cell> byWorth(List<Cell> layout) {
        List<Cell> ordered = List.of();
        while (ordered.size() < layout.size()) {
            List<Cell> before = ordered;
            ordered = winnerOf(
                    "Ordering",
                    addedTo(
                            before,
                            layout.stream()
                                    .filter(cell -> !before.contains(cell))
                                    .limit(2 * USUAL_BUDGET)
                                    .map(List::of)
                                    .toList()),
                    Math.max(1, checkRuns() / 8));
        }
        return ordered;
    }

    /** Returns the shortest start of a layout that does as well as any, or nothing if even that may be luck. */
    private List<Cell> worthwhile(List<Cell> layout) {
        List<Runs> runs = contest.runs(
                "Checking",
                prefixesOf(layout),
                search.nextSeed(),
                checkRuns() * Math.max(1, USUAL_BUDGET / (layout.size() + 1)));
        Runs best = Collections.max(runs, Comparator.comparingDouble(Runs::meanWaves));
        int size = 0;
        while (runs.get(size).meanWaves()
                < best.meanWaves() - WORTH * runs.get(0).meanWaves()) {
            size++;
        }
        Estimate gain = runs.get(size).wavesOver(runs.get(0));
        // One standard error, which is half way to the interval's end.
        return gain.mean() + gain.low() > 0 ? layout.subList(0, size) : List.of();
    }

    private static List<List<Cell>> prefixesOf(List<Cell> layout) {
        return IntStream.rangeClosed(0, layout.size())
                .mapToObj(size -> layout.subList(0, size))
                .toList();
    }
}
