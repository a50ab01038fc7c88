package dev.heathold.analysis;

import dev.heathold.analysis.nerf.NerfSearch;
import dev.heathold.analysis.places.Manning;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Lineup;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The few small edits that most weaken a spot. Each builds on those before it. All is measured in an endless siege, on seeds
 * that the search didn't use.
 *
 * @param room the room as it was given
 * @param at the cell that was named, or else the first of the best team's
 * @param spot the cells of the team that holds the spot
 * @param held how it does there
 * @param camps each zone's best team, as a review finds them
 * @param circles the room's loops, if any might be broken
 * @param edits in the order in which they are to be made. There are none if nothing small hurts the spot
 * @param sampling how much was simulated
 */
public record Nerf(
        Scenario room,
        Cell at,
        List<Cell> spot,
        Measure held,
        Camps camps,
        Optional<Circles> circles,
        List<Step> edits,
        Sampling sampling) {
    /** The most edits that may be asked for. */
    public static final int MAX_EDITS = 10;

    /**
     * What to weaken, and how.
     *
     * @param at a cell that the team stands on. With none, the best spot, wherever each edit leaves that
     * @param edits the most edits, from 1 to {@value #MAX_EDITS}
     * @param kinds those that may be made
     */
    public record Aim(Optional<Cell> at, int edits, Set<MapEdit.Kind> kinds) {
        /** Up to three edits of any kind, against the best spot. */
        public static final Aim DOMINANT = new Aim(Optional.empty(), 3, Set.of(MapEdit.Kind.values()));

        /** Refuses a count out of range. */
        public Aim {
            if (edits < 1 || edits > MAX_EDITS) {
                throw new IllegalArgumentException("edits must be from 1 to " + MAX_EDITS + ", not " + edits);
            }
            kinds = Set.copyOf(kinds);
        }

        /** Returns the same, against the spot on a cell. */
        public Aim at(Cell cell) {
            return new Aim(Optional.of(cell), edits, kinds);
        }
    }

    /**
     * One edit, and the room with it and those before it.
     *
     * @param edit what to do
     * @param held how the team does if it stays on the first spot
     * @param change how many waves more that is than in the room as it was
     * @param camps each zone's best team now. The first is where players will move
     * @param circles the loops now, if the edit broke one
     */
    public record Step(MapEdit edit, Measure held, Estimate change, Camps camps, Optional<Circles> circles) {}

    /** Copies the lists. */
    public Nerf {
        spot = List.copyOf(spot);
        edits = List.copyOf(edits);
    }

    /**
     * Races small edits. With no cell named, it first breaks any loop that wins the level, and it stops as soon as a spot that dominated no longer does.
     *
     * @throws IllegalArgumentException if the team doesn't fit, or can't stand on the cell
     */
    public static Nerf of(Analysis analysis, Lineup lineup, Aim aim, Sampling sampling, Workers workers) {
        return new NerfSearch(analysis, lineup, aim, sampling, workers).run();
    }

    /** Returns about what {@link #of} takes, and refuses what it would refuse. */
    public static Workload workload(Analysis analysis, Lineup lineup, Aim aim, Sampling sampling, Workers workers) {
        return new NerfSearch(analysis, lineup, aim, sampling, workers).workload();
    }

    /** Returns the room's own team, or four if it has none. */
    public static Lineup lineupOf(Scenario room) {
        return Manning.lineup(Analysis.of(room), OptionalInt.empty(), Workers.single());
    }

    /** Returns the room with every edit made. */
    public Scenario nerfed() {
        Scenario edited = room;
        for (Step step : edits) {
            edited = step.edit.applyTo(edited);
        }
        return edited;
    }

    /** Returns a step's change on the spot as a share of the waves held there before. */
    public double spotShare(Step step) {
        return step.change.mean() / held.waves().mean();
    }

    /** Returns a step's change in the room's best place as a share of the waves held in the best before. */
    public double bestShare(Step step) {
        return step.camps.best().held().waves().mean()
                        / camps.best().held().waves().mean()
                - 1;
    }

    /** Returns the time-outs among the runs that the spot was measured by. */
    public Timeouts timeouts() {
        return Timeouts.of(Stream.concat(
                        Stream.of(held, camps.best().held()),
                        edits.stream()
                                .flatMap(step ->
                                        Stream.of(step.held, step.camps.best().held())))
                .toList());
    }
}
