package dev.heathold.analysis.search;

import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Runs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A search's last few entrants, measured on the user's own seeds. Those that may be the best play on until one clearly
 * leads or all have had their runs, so the first of the list is the one with the best figure.
 *
 * @param ranked best first
 * @param <E> the entrants' type
 */
public record Finals<E>(List<Entry<E>> ranked) {
    /** So few runs are enough to say that an entrant is far behind. */
    private static final int FIRST_RUNS = 13;

    /** Intervals are widened by this before they put an entrant out, since many are looked at. */
    private static final double CAUTION = 1.3;

    private static final String STAGE = "Measuring";

    public record Entry<E>(E entrant, Runs runs) {}

    /** Measures as many of the entrants as the budget allows, from the first, and finds the best on up to so many runs. */
    public static <E> Finals<E> of(Contest<E> contest, List<E> entrants, int mostRuns, Budget budget) {
        long seed = contest.search.sampling.seed();
        List<Runs> first =
                contest.runsWithin(STAGE, entrants, index -> seed, Math.min(2, mostRuns), budget, Long.MAX_VALUE);
        Finals<E> finals = new Finals<>(IntStream.range(0, first.size())
                .mapToObj(index -> new Entry<>(entrants.get(index), first.get(index)))
                .toList());
        List<E> contenders = entrants;
        for (int runs = FIRST_RUNS; contenders.size() > 1 && runs < 2 * Math.max(mostRuns, FIRST_RUNS); runs *= 2) {
            List<E> playing = contenders;
            finals = finals.extended(
                    contest, playing::contains, Math.min(runs, mostRuns), budget.work() - finals.effort());
            finals = finals.ledBy(finals.ranked.stream()
                    .filter(entry -> playing.contains(entry.entrant))
                    .min(Comparator.comparing(Entry::runs, Runs.BEST_FIRST))
                    .orElseThrow());
            Runs leader = finals.best().runs;
            contenders = finals.ranked.stream()
                    .filter(entry -> playing.contains(entry.entrant) && !isBeaten(entry.runs, leader))
                    .map(Entry::entrant)
                    .toList();
        }
        return finals;
    }

    private static boolean isBeaten(Runs runs, Runs leader) {
        Estimate lead = leader.wavesOverWhereShared(runs).orElseThrow();
        return !lead.mayBeLower() && lead.mean() > CAUTION * (lead.high() - lead.mean());
    }

    public Entry<E> best() {
        return ranked.get(0);
    }

    /** Returns the first so many entrants. */
    public List<E> leaders(int count) {
        return ranked.stream().limit(count).map(Entry::entrant).toList();
    }

    public long effort() {
        return ranked.stream().mapToLong(entry -> entry.runs.effort()).sum();
    }

    /** Gives some entrants so many runs, or as many as some more work pays for. The winner stays first. */
    public Finals<E> extended(Contest<E> contest, Predicate<E> who, int runs, long work) {
        List<Entry<E>> playing = ranked.stream()
                .filter(entry -> who.test(entry.entrant) && entry.runs.count() < runs)
                .toList();
        long each = playing.stream()
                .mapToLong(entry -> entry.runs.effort() / entry.runs.count())
                .sum();
        long done = playing.stream().mapToLong(entry -> entry.runs.effort()).sum();
        int goal = (int) Math.min(runs, work / Math.max(1, each) + done / Math.max(1, each));
        List<Entry<E>> entries = new ArrayList<>(ranked);
        for (int count : playing.stream()
                .map(entry -> entry.runs.count())
                .filter(count -> count < goal)
                .distinct()
                .toList()) {
            List<Entry<E>> alike = playing.stream()
                    .filter(entry -> entry.runs.count() == count)
                    .toList();
            List<Runs> more = contest.runs(
                    STAGE,
                    alike.stream().map(Entry::entrant).toList(),
                    alike.get(0).runs.nextSeed(),
                    goal - count);
            for (int index = 0; index < alike.size(); index++) {
                Entry<E> entry = alike.get(index);
                entries.set(ranked.indexOf(entry), new Entry<>(entry.entrant, entry.runs.then(more.get(index))));
            }
        }
        return new Finals<>(entries).ledBy(entries.get(0));
    }

    /**
     * Plays on until the first few, by their figures, all have so many runs, or as many as some work pays for in the first.
     * So no entrant with fewer runs stands above them by luck.
     */
    public Finals<E> settled(Contest<E> contest, int leaders, int runs, long work) {
        int goal = (int) Math.max(
                best().runs.count(),
                Math.min(
                        runs,
                        work / Math.max(1, best().runs.effort() / best().runs.count())));
        Finals<E> finals = this;
        while (true) {
            Finals<E> sorted = finals.sorted();
            Optional<Entry<E>> behind = sorted.ranked.stream()
                    .limit(leaders)
                    .filter(entry -> entry.runs.count() < goal)
                    .findFirst();
            if (behind.isEmpty()) {
                return sorted;
            }
            finals = sorted.extended(
                    contest,
                    behind.get().entrant::equals,
                    Math.min(goal, 2 * behind.get().runs.count()),
                    Budget.NONE.work());
        }
    }

    /** Keeps those that pass a test, which sees them in order. */
    public Finals<E> those(Predicate<E> test) {
        return new Finals<>(
                ranked.stream().filter(entry -> test.test(entry.entrant)).toList());
    }

    /** Keeps at most so many runs of each. */
    public Finals<E> cutTo(int runs) {
        return new Finals<>(ranked.stream()
                .map(entry -> new Entry<>(entry.entrant, entry.runs.first(runs)))
                .toList());
    }

    /** Orders them by their figures alone. */
    public Finals<E> sorted() {
        return new Finals<>(ranked.stream()
                .sorted(Comparator.comparing(Entry::runs, Runs.BEST_FIRST))
                .toList());
    }

    private Finals<E> ledBy(Entry<E> winner) {
        return new Finals<>(Stream.concat(Stream.of(winner), sorted().ranked.stream())
                .distinct()
                .toList());
    }
}
