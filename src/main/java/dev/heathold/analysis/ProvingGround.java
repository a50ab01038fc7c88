package dev.heathold.analysis;

import dev.heathold.bots.Bot;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.WavePlan;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Measures;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.SiegePool;
import dev.heathold.tactics.Guns;
import dev.heathold.tactics.Lineup;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.DoubleBinaryOperator;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Plays entrants on shared seeds. An entrant is anything that stands for a siege: a cell, a team, an edit or a setting.
 *
 * @param <E> the entrants' type
 */
final class ProvingGround<E> {
    /** A worker takes up to this many runs of an entrant at a time, so that the floods toward its team are reused. */
    private static final int RUNS_PER_PART = 25;

    /** The siege that an entrant stands for. */
    record Setup(Scenario room, List<Defender> team) {}

    /** An entrant's means, with nothing kept of the single runs. */
    record Means(double ticks, double waves, int timeouts) {}

    private final SiegePool pool;
    private final Function<E, Setup> setUp;
    private final DoubleBinaryOperator merit;

    private ProvingGround(
            Scenario room,
            @Nullable Supplier<? extends Bot> bot,
            Function<E, Setup> setUp,
            DoubleBinaryOperator merit,
            Workers workers) {
        pool = new SiegePool(room, bot, Crew.of(workers), true);
        this.setUp = setUp;
        this.merit = merit;
    }

    /** For a lone defender, who stands where it is put. */
    static ProvingGround<Cell> forCells(Analysis analysis, Workers workers) {
        Scenario room = endless(analysis.scenario()).with(Settings.TACTIC, Tactic.HOLD);
        Defender lone = Guns.of(room).lone(new Cell(0, 0));
        return new ProvingGround<>(
                room, null, cell -> new Setup(room, List.of(lone.movedTo(cell))), meritIn(room), workers);
    }

    /** For a lineup's members, who follow the scenario's tactic or the analysis's bot. */
    static ProvingGround<List<Cell>> forTeams(Analysis analysis, Lineup lineup, Workers workers) {
        Scenario room = endless(analysis.scenario());
        return new ProvingGround<>(
                room, analysis.bot, cells -> new Setup(room, lineup.placedOn(cells)), meritIn(room), workers);
    }

    /** For changes to a room's map or rules. Each is played as it stands, with its own defenders. */
    static <E> ProvingGround<E> forChanges(Analysis analysis, Function<E, Scenario> change, Workers workers) {
        return forChanges(analysis, change, (ticks, waves) -> waves, workers);
    }

    /** As {@link #forChanges}, where the change that leaves the team worst off wins. */
    static <E> ProvingGround<E> forHarm(Analysis analysis, Function<E, Scenario> change, Workers workers) {
        return forChanges(analysis, change, (ticks, waves) -> 1 / (1 + waves), workers);
    }

    private static <E> ProvingGround<E> forChanges(
            Analysis analysis, Function<E, Scenario> change, DoubleBinaryOperator merit, Workers workers) {
        return new ProvingGround<>(
                analysis.scenario(),
                analysis.bot,
                change.andThen(room -> new Setup(room, room.defenders())),
                merit,
                workers);
    }

    private static DoubleBinaryOperator meritIn(Scenario room) {
        return isRegular(room) ? (ticks, waves) -> ticks : (ticks, waves) -> waves;
    }

    /** Only a siege that is lost in the end tells two good places apart. One whose groups all end can't go on. */
    static Scenario endless(Scenario room) {
        int count = room.get(Settings.WAVE_COUNT);
        int last = WavePlan.of(room).lastWave().orElse(0);
        return room.with(Settings.WAVE_COUNT, count > 0 && count < last ? count : last);
    }

    /** In such a siege ticks give the order that waves do, and being whole numbers they add up exactly. */
    private static boolean isRegular(Scenario room) {
        return room.get(Settings.WAVE_COUNT) == 0
                && room.get(Settings.WAVE_PACE) == Pace.TIMED
                && room.get(Settings.WAVE_JITTER) == 0;
    }

    /** Returns what entrants are compared by. */
    double meritOf(double ticks, double waves) {
        return merit.applyAsDouble(ticks, waves);
    }

    double meritOf(Measure measure) {
        return meritOf(measure.ticks().mean(), measure.waves().mean());
    }

    /** Returns each entrant's merit, summed over the same seeds. */
    double[] merits(String stage, List<E> entrants, long firstSeed, int runs) {
        double[][] merits = new double[entrants.size()][runs];
        play(
                stage,
                entrants,
                firstSeed,
                runs,
                (entrant, run, played) ->
                        merits[entrant][run] = meritOf(played.result().held(), played.waves()));
        return Arrays.stream(merits)
                .mapToDouble(own -> Arrays.stream(own).sum())
                .toArray();
    }

    /** Plays on seeds that no search has used, and returns each entrant's runs. */
    List<List<SiegePool.Played>> playAfresh(String stage, List<E> entrants, Sampling sampling) {
        return playAll(stage, entrants, sampling.freshSeed(), sampling.finalRuns());
    }

    /** Returns each entrant's runs on the same seeds. */
    List<List<SiegePool.Played>> playAll(String stage, List<E> entrants, long firstSeed, int runs) {
        SiegePool.Played[][] all = new SiegePool.Played[entrants.size()][runs];
        play(stage, entrants, firstSeed, runs, (entrant, run, played) -> all[entrant][run] = played);
        return Arrays.stream(all).map(List::of).toList();
    }

    List<Measure> measureAfresh(String stage, List<E> entrants, Sampling sampling) {
        return playAfresh(stage, entrants, sampling).stream().map(Measures::of).toList();
    }

    /** Returns each entrant's runs on the same seeds. */
    List<Runs> runs(String stage, List<E> entrants, long firstSeed, int runs) {
        List<Runs> all = entrants.stream().map(entrant -> new Runs(runs)).toList();
        play(
                stage,
                entrants,
                firstSeed,
                runs,
                (entrant, run, played) -> all.get(entrant).set(run, played));
        return all;
    }

    private interface Sink {
        void take(int entrant, int run, SiegePool.Played played);
    }

    private void play(String stage, List<E> entrants, long firstSeed, int runs, Sink sink) {
        long total = (long) entrants.size() * runs;
        // With few runs in all, parts are smaller, so that every thread gets some.
        int each = (int)
                Math.max(1, Math.min(RUNS_PER_PART, total / (2L * pool.crew().threads())));
        int parts = (runs + each - 1) / each;
        AtomicLong played = new AtomicLong();
        pool.crew().report(stage, 0, total);
        pool.crew().forEach(entrants.size() * parts, (worker, part) -> {
            Setup setup = setUp.apply(entrants.get(part / parts));
            int first = part % parts * each;
            for (int run = first; run < Math.min(runs, first + each); run++) {
                sink.take(part / parts, run, pool.run(worker, setup.room, setup.team, firstSeed + run));
                pool.crew().report(stage, played.incrementAndGet(), total);
            }
        });
    }

    /** Returns the work that one run takes, in zombie-ticks. */
    long effortOf(E entrant, long seed) {
        Setup setup = setUp.apply(entrant);
        return pool.run(0, setup.room, setup.team, seed).effort();
    }

    /** Hands over the means of each of very many entrants, from any thread. */
    void forEachMean(
            String stage,
            int count,
            IntFunction<E> entrantAt,
            IntToLongFunction firstSeedAt,
            int runs,
            ObjIntConsumer<Means> take) {
        pool.crew().forEach(stage, count, (worker, place) -> {
            Setup setup = setUp.apply(entrantAt.apply(place));
            double ticks = 0;
            double waves = 0;
            int timeouts = 0;
            for (int run = 0; run < runs; run++) {
                SiegePool.Played played =
                        pool.run(worker, setup.room, setup.team, firstSeedAt.applyAsLong(place) + run);
                ticks += played.result().held();
                waves += played.waves();
                timeouts += played.result().outcome() == Outcome.TIMEOUT ? 1 : 0;
            }
            take.accept(new Means(ticks / runs, waves / runs, timeouts), place);
        });
    }
}
