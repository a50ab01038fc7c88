package dev.heathold.analysis.review;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Circles;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.search.Budget;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Search;
import dev.heathold.bots.tactics.TrainBot;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.runs.Runs;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Loop;
import dev.heathold.tactics.teams.Huddles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** The work behind {@link Circles}. */
public final class LoopTrial {
    private static final int MOST_LOOPS = 4;

    /** A runner's siege costs as much as some hundred of a camper's. */
    private static final int MOST_RUNS = 12;

    /** After so many runs, a loop plays on only if it holds this share of the best one's waves. */
    private static final int FIRST_RUNS = 4;

    private static final double CONTENDS = 0.9;

    /** One that is still running after this much work is cut short, which is about an hour of play. */
    private static final long MOST_EFFORT = 6_000_000;

    private final Analysis staged;
    private final Sampling sampling;
    private final Workers workers;

    public LoopTrial(Analysis analysis, Sampling sampling, Workers workers) {
        Scenario room = analysis.scenario();
        int last = Collections.max(room.openings().stages());
        staged = last <= room.openings().stage() ? analysis : analysis.then(room.atWave(last));
        this.sampling = sampling;
        this.workers = workers;
    }

    public Circles run() {
        Scenario room = staged.scenario();
        List<Loop> loops = Loop.in(room);
        if (loops.isEmpty()
                || staged.scores(workers).candidateCount() <= room.defenders().size()) {
            return new Circles(room, List.of());
        }
        Lineup lone = Lineup.of(room, 1);
        Huddles places = Huddles.forLineup(staged.scores(workers), lone, Scheduler.of(workers));
        loops = loops.stream()
                .filter(loop -> loop.cells().stream().anyMatch(places::allows))
                .limit(MOST_LOOPS)
                .toList();
        if (loops.isEmpty()) {
            return new Circles(room, List.of());
        }
        Search search = new Search(sampling, workers);
        int runs = Math.min(MOST_RUNS, sampling.runs());
        List<Cell> best =
                BestPlace.of(staged, lone, sampling, sampling.runs(), workers).best();
        Runs camp = search.ofTeams(staged, lone).measureOne("Camping alone", best, sampling.runs());
        List<Contest<List<Cell>>> contests = new ArrayList<>();
        List<Runs> played = new ArrayList<>();
        for (Loop loop : loops) {
            contests.add(search.ofTeams(staged.withBot(() -> new TrainBot(loop)), lone));
            played.add(lap(contests.get(played.size()), loop, places, sampling.seed(), Math.min(FIRST_RUNS, runs)));
        }
        Runs leader = Collections.min(played, Runs.BEST_FIRST);
        List<Circles.Lap> laps = new ArrayList<>();
        for (Loop loop : loops) {
            Runs ran = played.get(laps.size());
            if (ran.count() < runs && ran.meanWaves() >= CONTENDS * leader.meanWaves()) {
                ran = ran.then(lap(contests.get(laps.size()), loop, places, ran.nextSeed(), runs - ran.count()));
            }
            laps.add(new Circles.Lap(loop, ran.measure(), camp.measure(), ran.timesAsLongAs(camp.first(ran.count()))));
        }
        laps.sort(Comparator.comparingDouble(lap -> -lap.held().waves().mean()));
        return new Circles(room, laps);
    }

    private static Runs lap(Contest<List<Cell>> contest, Loop loop, Huddles places, long firstSeed, int runs) {
        List<Cell> start = loop.cells().stream().filter(places::allows).limit(1).toList();
        return contest.runsWithin(
                        "Running the loops", List.of(start), first -> firstSeed, runs, Budget.NONE, MOST_EFFORT)
                .get(0);
    }
}
