package dev.heathold.analysis.nerf;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Circles;
import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Nerf;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Loop;
import dev.heathold.tactics.teams.Huddles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Races edits against a team that stays, and then judges the best few against one that may move. */
public final class NerfSearch {
    private static final int OPENINGS = 24;
    private static final int OF_ANOTHER_KIND = 10;
    private static final int FINALISTS = 4;
    private static final int FORMATIONS = 48;
    private static final int RIVALS = 3;
    private static final double HOPELESS = 0.85;

    /** An edit that takes less than this share of the waves isn't worth making. */
    private static final double WORTH = 0.01;

    /** The weight of the spot itself, beside that of the best move, in judging an edit. */
    private static final double STAYING = 0.25;

    /** A new entrance changes a level as much as this many cells do. */
    private static final int SIZE_OF_AN_ENTRANCE = 4;

    /** About what running the loops takes, as they are and with each cut that is tried, in zombie-ticks. */
    private static final long RUNNING = 1_000_000_000;

    /** A room with the edits so far, and how the first spot's team does in it. */
    private record Edited(Analysis room, Camps camps, Runs spot) {
        Nerf.Step asStep(MapEdit last, Runs before, Optional<Circles> circles) {
            return new Nerf.Step(last, spot.measure(), spot.wavesOver(before), camps, circles);
        }
    }

    private final Analysis given;
    private final Lineup lineup;
    private final Nerf.Aim aim;
    private final Sampling sampling;
    private final Workers workers;
    private final Huddles huddles;
    private final int firstRuns;
    private final Search search;

    public NerfSearch(Analysis given, Lineup lineup, Nerf.Aim aim, Sampling sampling, Workers workers) {
        this.given = given;
        this.lineup = lineup;
        this.aim = aim;
        this.sampling = sampling;
        this.workers = workers;
        search = new Search(sampling, workers);
        firstRuns = (sampling.runs() + 19) / 20 * (lineup.size() == 1 ? 4 : 1);
        huddles = Huddles.forLineup(given.scores(workers), lineup, Scheduler.of(workers));
        aim.at()
                .filter(cell -> !given.scenario().grid().contains(cell) || !huddles.allows(cell))
                .ifPresent(cell -> {
                    throw new IllegalArgumentException("a team can't hold " + cell
                            + ". Name a free cell that an entrance reaches, in the area to hold");
                });
    }

    public Workload workload() {
        Scenario typical = manned(given.scenario(), huddles.best(1).get(0));
        long loops = breaksLoops() && !Loop.in(given.scenario()).isEmpty()
                ? (long) (RUNNING
                        * Search.scaleOf(sampling)
                        / Math.max(
                                1,
                                search.<Scenario>ofChanges(given, room -> room).effortOf(typical)))
                : 0;
        return new Workload((100L + 200L * aim.edits()) * sampling.runs() + loops / 1000 * 1000, given.then(typical));
    }

    private boolean breaksLoops() {
        return aim.at().isEmpty() && aim.kinds().contains(MapEdit.Kind.BLOCK);
    }

    /** Players have moved since the room's own defenders were placed, so those are put aside. */
    private Scenario manned(Scenario room, List<Cell> team) {
        return Search.endless(room).withDefenders(lineup.placedOn(team));
    }

    public Nerf run() {
        Camps first = Camps.of(given, lineup, sampling, workers);
        List<Cell> spot = aim.at().map(this::teamOn).orElse(first.best().cells());
        Runs before = measured(given, spot, first.best().held().runs());
        List<Nerf.Step> steps = new ArrayList<>();
        Edited now = new Edited(given, first, before);
        Optional<Circles> circles =
                breaksLoops() ? Optional.of(Circles.of(given, sampling, workers)) : Optional.empty();
        for (Optional<Circles> left = circles; left.isPresent() && steps.size() < aim.edits(); ) {
            Optional<LoopBreaker.Broken> broken = LoopBreaker.of(now.room, left.get(), spot, sampling, workers);
            Optional<Circles> then = broken.map(LoopBreaker.Broken::circles);
            // Past the first, a loop is worth an edit that the spot could have had only if it outlasts the team's camp.
            left = then.filter(loops -> aim.kinds().size() == 1
                    || LoopBreaker.wavesOf(loops) > first.best().held().waves().mean());
            if (broken.isPresent()) {
                now = judged(broken.get().room(), spot, now);
                steps.add(now.asStep(broken.get().edit(), before, then));
            }
        }
        while (steps.size() < aim.edits() && goesOn(first, now.camps)) {
            Optional<Map.Entry<MapEdit, Edited>> next = nextEdit(now, spot, "Edit " + (steps.size() + 1));
            if (next.isEmpty()) {
                break;
            }
            now = next.get().getValue();
            steps.add(now.asStep(next.get().getKey(), before, Optional.empty()));
        }
        return new Nerf(
                given.scenario(),
                aim.at().orElse(spot.get(0)),
                spot,
                before.measure(),
                first,
                circles,
                steps,
                sampling);
    }

    /** Returns the room's own team if it stands there, and else the best formation with a member on the cell. */
    private List<Cell> teamOn(Cell cell) {
        List<Cell> own =
                Lineup.fightersOf(given.scenario()).stream().map(Defender::at).toList();
        if (own.size() == lineup.size() && own.contains(cell)) {
            return own;
        }
        List<List<Cell>> teams = huddles.formationsAt(List.of(cell), FORMATIONS).stream()
                .filter(team -> team.size() == lineup.size() && team.contains(cell))
                .distinct()
                .toList();
        if (teams.isEmpty()) {
            throw new IllegalArgumentException("a team of " + lineup.size() + " doesn't fit round " + cell);
        }
        return search.ofTeams(given, lineup).race("Manning the spot", 2).winnerOf(teams, 2 * firstRuns);
    }

    private Runs measured(Analysis room, List<Cell> team, int runs) {
        return search.ofTeams(room, lineup).measureOne("Measuring the spot", team, runs);
    }

    private Lineup lineupIn(Analysis room) {
        return Lineup.ofRoles(room.scenario(), lineup.roles());
    }

    /** Returns the most worthwhile edit that its own figures bear out, with the room after it. */
    private Optional<Map.Entry<MapEdit, Edited>> nextEdit(Edited now, List<Cell> spot, String stage) {
        List<Cell> team = aim.at().isPresent() ? spot : now.camps.best().cells();
        for (MapEdit edit : editsByWorth(now.room, team, now.camps, stage)) {
            Edited next = judged(now.room.then(edit.applyTo(now.room.scenario())), spot, now);
            if (isBetter(next, now)) {
                return Optional.of(Map.entry(edit, next));
            }
        }
        return Optional.empty();
    }

    private boolean goesOn(Camps first, Camps now) {
        return aim.at().isPresent() || !first.isDominated() || now.dominance().mean() >= Camps.DOMINANT;
    }

    /** An edit that weakens one camp may leave another unrivalled, or make a new one, and only a whole search shows that. */
    private Edited judged(Analysis room, List<Cell> spot, Edited before) {
        BestPlace found = BestPlace.measured(room, lineupIn(room), sampling, sampling.finalRuns(), 0, workers);
        Runs onSpot = measured(room, spot, before.spot.count());
        // Players can stay where they were, even if the search misses that place.
        found = found.orBetter(spot, onSpot);
        List<Cell> last = before.camps.best().cells();
        if (!last.equals(spot)
                && last.stream()
                        .allMatch(cell -> room.scenario().grid().tile(cell).isWalkable())) {
            found = found.orBetter(last, measured(room, last, onSpot.count()));
        }
        return new Edited(room, found.camps(), onSpot);
    }

    /** The race that picked an edit played few sieges, so the figures that will be shown must bear it out. */
    private boolean isBetter(Edited after, Edited before) {
        Estimate best = after.camps.best().held().waves();
        Estimate bestBefore = before.camps.best().held().waves();
        double lead = after.camps.dominance().mean();
        return (after.spot.meanWaves() < (1 - WORTH) * before.spot.meanWaves()
                        || (aim.at().isEmpty() && best.mean() < (1 - WORTH) * bestBefore.mean()))
                && (lead < Camps.DOMINANT || lead <= before.camps.dominance().mean())
                && best.low() <= bestBefore.high();
    }

    private List<MapEdit> editsByWorth(Analysis room, List<Cell> team, Camps camps, String stage) {
        WeakPoints weak = new WeakPoints(room.scenario(), team);
        Map<List<Cell>, MapEdit> edits = new LinkedHashMap<>();
        for (MapEdit.Kind kind : MapEdit.Kind.values()) {
            if (aim.kinds().contains(kind) && kind != MapEdit.Kind.ENTRANCE) {
                // A door's side is also a wall, and the later name is the more telling.
                weak.of(kind, kind == MapEdit.Kind.OPEN ? OPENINGS : OF_ANOTHER_KIND)
                        .forEach(edit -> edits.put(edit.cells(), edit));
            }
        }
        Scenario held = manned(room.scenario(), team);
        Contest<MapEdit> contest = search.ofChanges(room, edit -> edit.applyTo(held));
        List<MapEdit> finalists = new ArrayList<>(bestOf(contest, stage, List.copyOf(edits.values()), FINALISTS));
        if (aim.kinds().contains(MapEdit.Kind.ENTRANCE) && held.entrances().size() < Scenario.MAX_ENTRANCES) {
            finalists.addAll(bestOf(contest, stage, weak.of(MapEdit.Kind.ENTRANCE, OF_ANOTHER_KIND), 1));
        }
        long first = search.nextSeed();
        double before = Math.max(Double.MIN_NORMAL, answerTo(room, team, camps, false, first));
        Map<MapEdit, Double> worths = new LinkedHashMap<>();
        for (MapEdit edit : finalists) {
            double loss = 1 - answerTo(room.then(edit.applyTo(room.scenario())), team, camps, true, first) / before;
            if (loss >= WORTH) {
                int size = edit.kind() == MapEdit.Kind.ENTRANCE
                        ? SIZE_OF_AN_ENTRANCE
                        : edit.cells().size();
                worths.put(edit, loss / Math.sqrt(size));
            }
        }
        return worths.entrySet().stream()
                .sorted(Comparator.comparingDouble(worth -> -worth.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    private List<MapEdit> bestOf(Contest<MapEdit> contest, String stage, List<MapEdit> edits, int count) {
        return edits.size() <= count
                ? edits
                : contest.race(stage, count).seekingHarm().droppingBelow(HOPELESS).run(edits, 2 * firstRuns).stream()
                        .limit(count)
                        .toList();
    }

    /**
     * Returns the waves that players get from a room. On a named spot they stay. Otherwise their best move counts most,
     * and staying a little, so that hurting the spot still counts where another place is as good.
     */
    private double answerTo(Analysis room, List<Cell> team, Camps camps, boolean isEdited, long first) {
        List<List<Cell>> teams = new ArrayList<>(List.of(team));
        if (aim.at().isEmpty()) {
            camps.ranked().stream().limit(RIVALS).forEach(camp -> teams.add(camp.cells()));
            if (isEdited) {
                teams.add(BestPlace.roughly(room, lineupIn(room), sampling, workers));
            }
        }
        List<Runs> runs = search.ofTeams(room, lineup)
                .runs(
                        "Judging edits",
                        teams.stream().distinct().toList(),
                        first,
                        Math.max(4, aim.at().isEmpty() ? sampling.runs() / 2 : sampling.runs()));
        return STAYING * runs.get(0).meanWaves()
                + (1 - STAYING)
                        * runs.stream().mapToDouble(Runs::meanWaves).max().orElseThrow();
    }
}
