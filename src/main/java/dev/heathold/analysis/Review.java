package dev.heathold.analysis;

import dev.heathold.analysis.places.BestPlace;
import dev.heathold.analysis.review.DoorTrial;
import dev.heathold.analysis.review.Reviewer;
import dev.heathold.analysis.search.NumberedSteps;
import dev.heathold.bots.NamedBot;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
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
import java.util.stream.Stream;

/**
 * A level review: how its siege ramps, where players will camp, where it jams, which door kills, and how teams of other
 * sizes do. It is immutable, and the same on any number of threads.
 */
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
     * @param held how it does on the review's seeds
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
    final Runs camped;
    /** Those of the team that it is for.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Runs runs;

    private final SiegeMaps maps;
    private final Measure held;
    private final Ramp ramp;
    private final List<Jam> jams;
    private final Doors doors;
    private final Circles circles;
    private final List<Stage> stages;
    private final List<TeamSize> teamSizes = new ArrayList<>();

    private Review(Analysis analysis, OptionalInt size, Sampling sampling, Workers available) {
        NumberedSteps steps = new NumberedSteps(
                available, analysis.scenario().openings().stages().size() > 1 ? 7 : 6);
        Workers workers = steps.workers();
        reviewer = new Reviewer(analysis, size, sampling, workers);
        List<Chokepoint> chokepoints = reviewer.camps().zones().chokepoints();
        steps.next();
        maps = new SiegeMaps(analysis, reviewer.manned(), chokepoints, sampling, workers);
        runs = Runs.of(maps.traces.stream().map(Trace::played).toList());
        held = runs.measure();
        ramp = Ramp.of(maps.traces, held, maps.manned());
        jams = Jam.of(chokepoints, maps.traces);
        steps.next();
        doors = new DoorTrial(analysis.then(maps.manned()), chokepoints, maps.traces, sampling, workers).run();
        steps.next();
        Scenario inCamp = reviewer.lineup.manned(camps().best().cells());
        camped = inCamp.defenders().equals(manned().defenders()) ? runs : Runs.of(reviewer.besiege(inCamp));
        teamSizes.add(new TeamSize(camps().best().cells(), camped.measure()));
        steps.next();
        int free = analysis.scores(workers).candidateCount()
                - (maps.manned().defenders().size() - size());
        SIZES.stream().filter(other -> other != size() && other <= free).forEach(other -> {
            Lineup lineup = Lineup.of(room(), other);
            List<Cell> cells = BestPlace.of(analysis, lineup, sampling, sampling.runs(), workers)
                    .best();
            teamSizes.add(
                    new TeamSize(cells, reviewer.besiege(lineup.manned(cells)).measure()));
        });
        teamSizes.sort(Comparator.comparingInt(TeamSize::size));
        steps.next();
        circles = Circles.of(analysis, sampling, workers);
        steps.next();
        stages = reviewer.stages();
    }

    /**
     * Reviews a room for its own team where that stands, or else for one on the best place that it finds.
     *
     * @param size empty for as many as the room has, or for four if it has none
     * @throws IllegalArgumentException if the room has no open entrance, or too few cells for the team
     */
    public static Review of(Analysis analysis, OptionalInt size, Sampling sampling, Workers workers) {
        return new Review(analysis, size, sampling, workers);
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
