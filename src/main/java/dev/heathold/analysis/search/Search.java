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

/**
 * What every search shares: how much it may simulate, and its seeds. A search favours lucky entrants, so each of its races
 * has seeds of its own, and what it picks is measured again on fresh ones that no race has used.
 */
public final class Search {
    /** More than any race plays. */
    private static final int SEEDS_APART = 5_000_000;

    final Sampling sampling;
    final Workers workers;
    private long seed;

    public Search(Sampling sampling, Workers workers) {
        this.sampling = sampling;
        this.workers = workers;
        seed = sampling.seed();
    }

    /** Returns the first of some seeds that it hasn't used. */
    public long nextSeed() {
        long next = seed;
        seed += SEEDS_APART;
        return next == sampling.freshSeed() ? nextSeed() : next;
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

    /** Returns the runs of a race's first round. */
    public static int firstRound(Sampling sampling) {
        return (2 * sampling.runs() + 4) / 5;
    }
}
