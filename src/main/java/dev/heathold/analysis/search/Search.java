package dev.heathold.analysis.search;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sampling;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.WavePlan;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.scoring.Guns;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * What every search shares: how much it may simulate, and its seeds. A search favours lucky entrants, so each of its
 * races has seeds of its own, far from the user's. What it picks is then measured on the user's, so that every command
 * gives one figure for one team.
 */
public final class Search {
    /** More than any race plays. */
    private static final int SEEDS_APART = 5_000_000;

    /** With fewer runs than this, a person wants a quick look, and a search's budget shrinks to match. */
    private static final double FULL_RUNS = 10;

    private static final int REFINED = 5;

    final Sampling sampling;
    final Workers workers;
    private long seed;

    public Search(Sampling sampling, Workers workers) {
        this.sampling = sampling;
        this.workers = workers;
        seed = sampling.freshSeed();
    }

    /** Returns how many times its usual budget a search may spend. */
    public static double scaleOf(Sampling sampling) {
        return Math.min(1, sampling.runs() / FULL_RUNS) * (sampling.effort() == Sampling.Effort.REFINED ? REFINED : 1);
    }

    /** Returns the first of some seeds that it hasn't used. */
    public long nextSeed() {
        seed += SEEDS_APART;
        return seed;
    }

    /** For a lone defender, who stands where it is put. */
    public Contest<Cell> ofCells(Analysis analysis) {
        Scenario room = endless(analysis.scenario()).with(Settings.TACTIC, Tactic.HOLD);
        Defender lone = Guns.of(room).lone(new Cell(0, 0));
        return new Contest<>(this, room, null, cell -> new Contest.Setup(room, List.of(lone.movedTo(cell))));
    }

    /** For a lineup's members, who follow the scenario's tactic or the analysis's bot. */
    public Contest<List<Cell>> ofTeams(Analysis analysis, Lineup lineup) {
        Scenario room = endless(analysis.scenario());
        return new Contest<>(this, room, analysis.bot, cells -> new Contest.Setup(room, lineup.placedOn(cells)));
    }

    /** For changes to a room's map or rules. Each is played as it stands, with its own defenders. */
    public <E> Contest<E> ofChanges(Analysis analysis, Function<E, Scenario> change) {
        return new Contest<>(
                this,
                analysis.scenario(),
                analysis.bot,
                change.andThen(room -> new Contest.Setup(room, room.defenders())));
    }

    /** Only a siege that is lost in the end tells two good places apart. One whose groups all end can't go on. */
    public static Scenario endless(Scenario room) {
        int count = room.get(Settings.WAVE_COUNT);
        int last = WavePlan.of(room).lastWave().orElse(0);
        return room.with(Settings.WAVE_COUNT, count > 0 && count < last ? count : last);
    }

    /** Deals several lists into one, a turn each, so that a search which runs out of budget has tried the best of each. */
    public static <E> List<E> inTurn(List<List<E>> lists) {
        return IntStream.range(0, lists.stream().mapToInt(List::size).max().orElse(0))
                .boxed()
                .flatMap(turn ->
                        lists.stream().filter(list -> turn < list.size()).map(list -> list.get(turn)))
                .distinct()
                .toList();
    }
}
