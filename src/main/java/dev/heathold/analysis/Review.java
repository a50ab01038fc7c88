package dev.heathold.analysis;

import dev.heathold.analysis.review.DoorTrial;
import dev.heathold.analysis.review.ReviewStep;
import dev.heathold.analysis.review.Reviewer;
import dev.heathold.bots.NamedBot;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import dev.heathold.sim.runs.Trace;
import dev.heathold.tactics.Lineup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/**
 * A level review: how its siege ramps, where players will camp, where it jams, which door kills, and how teams of other
 * sizes do. It is immutable, and the same on any number of threads.
 */
@SuppressWarnings("NullAway.Init") // Its steps fill it in, before any user has it.
public final class Review {
    /** 200 sieges from seed 1 for each figure. Early deaths are rare, so an interval from a few is too narrow. */
    public static final Sampling USUAL = Sampling.ofRuns(200);

    /** The most stages that are searched for a camp. */
    public static final int MAX_STAGES = 12;

    private static final List<Integer> SIZES = List.of(1, 2, 4);

    /**
     * The level once all that opens by a wave is open.
     *
     * @param wave its first
     * @param best where players will camp then; none if the team has no place that zombies reach
     */
    public record Stage(int wave, Optional<Camp> best) {}

    /**
     * A team of one size, on the best place that was found for it.
     *
     * @param cells one for each member
     * @param held how it does on the review's seeds, in an endless siege
     */
    public record TeamSize(List<Cell> cells, Measure held) {
        /** Copies the list. */
        public TeamSize {
            cells = List.copyOf(cells);
        }

        /** Returns how many it has. */
        public int size() {
            return cells.size();
        }
    }

    final Reviewer reviewer;

    /** The sieges of the best zone's team. */
    Runs camped;
    /** Those of the team that it is for.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Runs runs;

    private SiegeMaps maps;
    private Measure held;
    private Ramp ramp;
    private List<Jam> jams;
    private Doors doors;
    private Circles circles;
    private List<Stage> stages;
    private final List<TeamSize> teamSizes = new ArrayList<>();

    private Review(Reviewer reviewer) {
        this.reviewer = reviewer;
    }

    private void take(ReviewStep step, Workers workers) {
        Analysis analysis = reviewer.analysis;
        List<Chokepoint> chokepoints = reviewer.camps().zones().chokepoints();
        switch (step) {
            case CAMPS -> stages = List.of(new Stage(room().openings().stage(), Optional.of(camps().best())));
            case SIEGES -> {
                maps = new SiegeMaps(analysis, reviewer.manned(), chokepoints, sampling(), workers);
                runs = Runs.of(maps.traces.stream().map(Trace::played).toList());
                held = runs.measure();
                ramp = Ramp.of(maps.traces, held, manned());
                jams = Jam.of(chokepoints, maps.traces);
            }
            case DOORS ->
                doors = new DoorTrial(analysis.then(manned()), chokepoints, maps.traces, sampling(), workers).run();
            case SIZES -> measureSizes(workers);
            case LOOPS -> circles = Circles.of(analysis, sampling(), workers);
            case STAGES -> stages = reviewer.stages();
        }
    }

    private void measureSizes(Workers workers) {
        Analysis analysis = reviewer.analysis;
        List<Cell> camp = camps().best().cells();
        camped = reviewer.lineup.manned(camp).defenders().equals(manned().defenders()) ? runs : reviewer.onBestPlace();
        teamSizes.add(new TeamSize(camp, camps().best().held()));
        int free = analysis.scores(workers).candidateCount()
                - (manned().defenders().size() - size());
        SIZES.stream().filter(other -> other != size() && other <= free).forEach(other -> {
            Camp best = reviewer.bestIn(analysis, Lineup.of(room(), other));
            teamSizes.add(new TeamSize(best.cells(), best.held()));
        });
        teamSizes.sort(Comparator.comparingInt(TeamSize::size));
    }

    /**
     * Reviews a room for its own team where that stands, or else for one on the best place that it finds.
     *
     * @param size empty for as many as the room has, or for four if it has none
     * @throws IllegalArgumentException if the room has no open entrance, or too few cells for the team
     */
    public static Review of(Analysis analysis, OptionalInt size, Sampling sampling, Workers workers) {
        return of(analysis, size, sampling, workers, ReviewStep.Watcher.NONE);
    }

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public static Review of(
            Analysis analysis, OptionalInt size, Sampling sampling, Workers available, ReviewStep.Watcher watcher) {
        List<ReviewStep> steps = ReviewStep.of(analysis.scenario());
        AtomicInteger number = new AtomicInteger(1);
        Workers workers = available.reportingTo((stage, done, total) -> Scheduler.of(available)
                .report("Step " + number.get() + " of " + steps.size() + ". " + stage, done, total));
        Review review = new Review(new Reviewer(analysis, size, sampling, workers));
        for (ReviewStep step : steps) {
            review.take(step, workers);
            if (number.get() < steps.size()) {
                watcher.finished(step, review, step.shareDone(review, review.reviewer));
            }
            number.incrementAndGet();
        }
        return review;
    }

    /** Returns the room as it was given. */
    public Scenario room() {
        return reviewer.analysis.scenario();
    }

    /** Returns the room with the team that it was reviewed for. */
    public Scenario manned() {
        return maps.manned();
    }

    /** Returns whether that is the room's own team, where it stood. */
    public boolean keepsTeam() {
        return reviewer.keepsTeam;
    }

    /** Returns the team's size. Vital defenders aren't counted. */
    public int size() {
        return reviewer.lineup.size();
    }

    /** Returns the seeds that its figures were measured on. */
    public Sampling sampling() {
        return reviewer.sampling;
    }

    /** Returns the name of the bot that played, if it has one. */
    public Optional<String> botName() {
        return reviewer.analysis.bot instanceof NamedBot named ? Optional.of(named.name()) : Optional.empty();
    }

    /** Returns how the team does, just as a {@link Batch} on the same seeds would. */
    public Measure held() {
        return held;
    }

    /** Returns how the siege builds up. */
    public Ramp ramp() {
        return ramp;
    }

    /** Returns each zone's best team. */
    public Camps camps() {
        return reviewer.camps();
    }

    /** Returns the best camp of each stage, in the order in which they come. A level in which nothing opens has one. */
    public List<Stage> stages() {
        return stages;
    }

    /** Returns the loops that players may run. */
    public Circles circles() {
        return circles;
    }

    /** Returns every chokepoint, the longest queue first. */
    public List<Jam> jams() {
        return jams;
    }

    /** Returns what each entrance does to the team. */
    public Doors doors() {
        return doors;
    }

    /** Returns teams of one, two, four and the review's own size, if they fit. The smallest is first. */
    public List<TeamSize> teamSizes() {
        return List.copyOf(teamSizes);
    }

    /** Returns where things happen. */
    public SiegeMaps maps() {
        return maps;
    }

    /** Returns the time-outs among the sieges of the team, the zones and the sizes. */
    public Timeouts timeouts() {
        return Timeouts.of(Stream.of(
                        Stream.of(held).filter(own -> keepsTeam()),
                        camps().ranked().stream().map(Camp::held),
                        teamSizes.stream().map(TeamSize::held))
                .flatMap(measures -> measures)
                .toList());
    }
}
