package dev.heathold.analysis;

import dev.heathold.analysis.places.Manning;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Tally;
import dev.heathold.sim.runs.Runs;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** Tactics and bots played over some rooms on the same seeds. Each is measured against the first, seed by seed. */
public final class Tournament {
    /** The tactics that play unless others are named: all but the planner, which takes far longer. */
    public static final List<Tactic> USUAL_TACTICS =
            List.of(Tactic.HOLD, Tactic.FALLBACK, Tactic.FOCUS, Tactic.KITE, Tactic.SQUAD);

    /**
     * A room under one set of rules.
     *
     * @param room what to call the room
     * @param rules what to call its rules, or nothing if they are its own
     * @param scenario what is played, with its defenders
     */
    public record Arena(String room, String rules, Scenario scenario) {
        /**
         * Returns a copy with a team that is placed for {@code hold}, so that the start favours no other tactic.
         *
         * @param size empty for as many as the room has, or for four if it has none
         * @param refining how much to simulate in choosing their cells; empty for the score alone
         * @throws IllegalArgumentException if the room has too few cells for them
         */
        public Arena withTeam(OptionalInt size, Optional<Sampling> refining, Workers workers) {
            Analysis analysis = Analysis.of(scenario.with(Settings.TACTIC, Tactic.HOLD));
            return new Arena(room, rules, Manning.placed(analysis, size, refining, workers));
        }
    }

    /**
     * One contestant in one arena.
     *
     * @param arena where
     * @param contestant who
     * @param measure how it did
     * @param gain how many waves more than the first contestant it held
     * @param ratio its waves over the first contestant's; NaN if that held none
     * @param illegalOrders how many of its orders were passed over
     */
    public record Match(
            Arena arena, Contestant contestant, Measure measure, Estimate gain, Estimate ratio, long illegalOrders) {}

    /**
     * One contestant over all the rooms under one set of rules. The intervals are of the seeds' luck, in these rooms.
     *
     * @param rules as the arenas call them
     * @param contestant who
     * @param waves the mean of the rooms' waves held
     * @param gain the mean of the rooms' gains
     * @param ratio the mean of the rooms' ratios, of those that have one
     * @param worst the match with the lowest ratio
     * @param timeouts among all its sieges
     */
    public record Standing(
            String rules,
            Contestant contestant,
            double waves,
            Estimate gain,
            Estimate ratio,
            Match worst,
            Timeouts timeouts) {}

    /** A match, with its runs and the first contestant's. */
    private record Played(Match match, Runs runs, Runs baseline) {}

    private final List<Arena> arenas;
    private final List<Contestant> contestants;
    private final Sampling sampling;
    private final List<Played> played = new ArrayList<>();

    private Tournament(List<Arena> arenas, List<Contestant> contestants, Sampling sampling) {
        this.arenas = List.copyOf(arenas);
        this.contestants = List.copyOf(contestants);
        this.sampling = sampling;
    }

    /**
     * Plays each contestant in each arena.
     *
     * @throws IllegalArgumentException if either list is empty, or an arena has no defender
     * @throws dev.heathold.bots.BotException if a bot fails
     */
    public static Tournament play(
            List<Arena> arenas, List<Contestant> contestants, Sampling sampling, Workers workers) {
        if (arenas.isEmpty() || contestants.isEmpty()) {
            throw new IllegalArgumentException("A tournament needs at least one arena and one contestant.");
        }
        Tournament tournament = new Tournament(arenas, contestants, sampling);
        long total = (long) arenas.size() * contestants.size() * sampling.runs();
        for (Arena arena : arenas) {
            Batch first = null;
            for (Contestant contestant : contestants) {
                long before = (long) tournament.played.size() * sampling.runs();
                Batch batch = contestant.play(
                        arena.scenario,
                        sampling,
                        workers.reportingTo((stage, done, of) ->
                                Scheduler.of(workers).report("Playing the tournament", before + done, total)));
                first = first == null ? batch : first;
                tournament.played.add(compared(arena, contestant, batch, first));
            }
        }
        return tournament;
    }

    private static Played compared(Arena arena, Contestant contestant, Batch batch, Batch first) {
        Runs runs = Runs.of(batch);
        Runs baseline = Runs.of(first);
        long illegal = IntStream.range(0, arena.scenario.defenders().size())
                .mapToLong(defender -> batch.total(defender, Tally.ILLEGAL))
                .sum();
        return new Played(
                new Match(
                        arena,
                        contestant,
                        batch.measure(),
                        runs.wavesOver(baseline),
                        runs.timesAsLongAs(baseline),
                        illegal),
                runs,
                baseline);
    }

    /** Returns where it was played. */
    public List<Arena> arenas() {
        return arenas;
    }

    /** Returns who played. The first is the one that gains are over. */
    public List<Contestant> contestants() {
        return contestants;
    }

    /** Returns the seeds that all played. */
    public Sampling sampling() {
        return sampling;
    }

    /** Returns each arena's matches in turn. */
    public List<Match> matches() {
        return played.stream().map(Played::match).toList();
    }

    /** Returns how many of all its sieges timed out. */
    public Timeouts timeouts() {
        return Timeouts.of(matches().stream().map(Match::measure).toList());
    }

    /** Returns each contestant's standing under each set of rules in turn. */
    public List<Standing> standings() {
        return arenas.stream()
                .map(Arena::rules)
                .distinct()
                .flatMap(rules ->
                        IntStream.range(0, contestants.size()).mapToObj(contestant -> standing(rules, contestant)))
                .toList();
    }

    private Standing standing(String rules, int contestant) {
        List<Played> own = IntStream.range(0, arenas.size())
                .filter(arena -> arenas.get(arena).rules.equals(rules))
                .mapToObj(arena -> played.get(arena * contestants.size() + contestant))
                .toList();
        List<Match> matches = own.stream().map(Played::match).toList();
        List<Runs> runs = own.stream().map(Played::runs).toList();
        List<Runs> baselines = own.stream().map(Played::baseline).toList();
        return new Standing(
                rules,
                contestants.get(contestant),
                matches.stream()
                        .mapToDouble(match -> match.measure.waves().mean())
                        .average()
                        .orElseThrow(),
                Runs.meanOver(runs, baselines),
                Runs.meanRatio(runs, baselines),
                Collections.min(matches, Comparator.comparingDouble(match -> match.ratio.mean())),
                Timeouts.of(matches.stream().map(Match::measure).toList()));
    }
}
