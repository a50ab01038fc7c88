package dev.heathold.analysis;

import dev.heathold.analysis.fortify.FortifySearch;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The cells that help a team most. All is measured in an endless siege, on the same seeds, which the search didn't use.
 *
 * @param supplies what it could use
 * @param room the room as it was given
 * @param before how the team does there
 * @param move where the team should stand, if it may move and that helps. The cells' gains count this in
 * @param cells in order of worth
 * @param ending why there are no more
 * @param sampling how much was simulated
 */
public record Fortification(
        Supplies supplies,
        Scenario room,
        Measure before,
        Optional<Move> move,
        List<Step> cells,
        Ending ending,
        Sampling sampling) {

    /** Why a search ended. */
    public enum Ending {
        /** Every cell of the budget helps. */
        BUDGET_SPENT,
        /** More cells added nothing that could be told from luck. */
        NO_MORE_GAIN,
        /** Nine sieges in ten or more are cut short, so no further gain can be seen. */
        HOLDS_TO_THE_LIMIT
    }

    /**
     * One cell to build.
     *
     * @param cell where
     * @param held how the team does with it and those before it
     * @param gain how many waves more that is than in the room as it was
     */
    public record Step(Cell cell, Measure held, Estimate gain) {}

    /**
     * A better place for the team.
     *
     * @param team all the room's defenders, where they should stand
     * @param held how they do there with nothing built
     * @param gain how many waves more that is
     */
    public record Move(List<Defender> team, Measure held, Estimate gain) {}

    /** Copies the list. */
    public Fortification {
        cells = List.copyOf(cells);
    }

    /**
     * Races layouts on shared seeds. Every entrance still reaches every member that it did, if only by breaking through.
     *
     * @throws IllegalArgumentException if no entrance reaches the team, or there is no cell to build on
     */
    public static Fortification of(Analysis analysis, Supplies supplies, Sampling sampling, Workers workers) {
        return new FortifySearch(analysis, supplies, sampling, workers).run();
    }

    /** Returns about what {@link #of} takes, and refuses what it would refuse. */
    public static Workload workload(Analysis analysis, Supplies supplies, Sampling sampling, Workers workers) {
        return new FortifySearch(analysis, supplies, sampling, workers).workload();
    }

    /** Returns the room with all the advice taken. */
    public Scenario fortified() {
        return supplies.builtIn(
                room.withTeam(move.map(Move::team).orElse(room.defenders())),
                cells.stream().map(Step::cell).toList());
    }

    /** Returns how the team does in it. */
    public Measure after() {
        return cells.isEmpty() ? move.map(Move::held).orElse(before) : cells.get(cells.size() - 1).held;
    }

    /** Returns how many waves more that is. */
    public Estimate gain() {
        return cells.isEmpty() ? move.map(Move::gain).orElse(Estimate.of(0)) : cells.get(cells.size() - 1).gain;
    }

    /** Returns a gain as a share of the waves held before; NaN if there were none. */
    public double shareOf(Estimate gain) {
        return before.waves().mean() > 0 ? gain.mean() / before.waves().mean() : Double.NaN;
    }

    /** Returns the time-outs among the runs that the whole was measured by. */
    public Timeouts timeouts() {
        return Timeouts.of(Stream.of(before, after()).distinct().toList());
    }
}
