package dev.heathold.analysis.search;

import dev.heathold.sim.runs.Runs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Successive halving: all entrants play the same few seeds, the worse half drops out, and the rest play as many again.
 * So the runs go where the contest is close. Within a budget a round plays fewer seeds, and then fewer entrants.
 *
 * @param finalists the race ends once there are this few places
 * @param hopeless an entrant with less than this share of the leader's merit drops out at once
 * @param seeksHarm whether the entrant that leaves the team worst off wins
 * @param spared picks, from the standings, entrants that stay in whatever their place
 * @param <E> the entrants' type
 */
public record Race<E>(
        Contest<E> contest,
        String stage,
        int finalists,
        double hopeless,
        boolean seeksHarm,
        UnaryOperator<List<E>> spared,
        Budget budget) {
    /** An entrant that never plays can't win, so the first round has at least this share of a budget. */
    private static final double FIRST_ROUND = 0.3;

    /** A siege that was cut short is taken to need this many times as much, so that its next round goes further. */
    private static final int UNFINISHED = 4;

    /** An entrant so far. Its effort is that of one run, and its merit is a mean over its runs, or else a guess. */
    private record Runner<E>(E entrant, double merit, int runs, long effort, boolean isGuess) {}

    public Race<E> droppingBelow(double shareOfLeader) {
        return new Race<>(contest, stage, finalists, shareOfLeader, seeksHarm, spared, budget);
    }

    public Race<E> seekingHarm() {
        return new Race<>(contest, stage, finalists, hopeless, true, spared, budget);
    }

    public Race<E> sparing(UnaryOperator<List<E>> picked) {
        return new Race<>(contest, stage, finalists, hopeless, seeksHarm, picked, budget);
    }

    /** The likeliest entrants must then come first. */
    public Race<E> within(Budget work) {
        return new Race<>(contest, stage, finalists, hopeless, seeksHarm, spared, work);
    }

    public E winnerOf(List<E> entrants, int firstRuns) {
        return entrants.size() == 1 ? entrants.get(0) : run(entrants, firstRuns).get(0);
    }

    /** Returns all the entrants, best first: those that stayed in longer come sooner. */
    public List<E> run(List<E> entrants, int firstRuns) {
        List<Runner<E>> runners = entrants.stream()
                .map(entrant -> new Runner<>(entrant, 0, 0, budget.siege(), false))
                .toList();
        List<E> order = entrants;
        // One that was still standing when it was cut short waits, in case those with a better guess fall short of it.
        List<Runner<E>> unfinished = new ArrayList<>();
        long seed = contest.search.nextSeed();
        long left = budget.work();
        // It takes two sieges to compare anything, and the entrants come in their likeliest order.
        for (int places = entrants.size(), played = 0; left > 0 && budget.sieges() >= 2; places = (places + 1) / 2) {
            Budget round = budget.of((long) (left * Math.max(played == 0 ? FIRST_ROUND : 0, 1.0 / roundsFrom(places))));
            long effort = Math.max(1, runners.stream().mapToLong(Runner::effort).sum());
            int count = (int) Math.max(1, Math.min(Math.max(firstRuns, played), round.work() / effort));
            long first = seed + played;
            List<Runs> results = contest.runsWithin(
                    stage + ", " + runners.size() + " left",
                    entrantsOf(runners),
                    index -> first,
                    count,
                    round,
                    round.cutOff((long) count * runners.size()));
            played += count;
            List<Runner<E>> standings = new ArrayList<>();
            for (Runs result : results) {
                standings.add(after(runners.get(standings.size()), result));
                left -= result.effort();
            }
            runners.subList(results.size(), runners.size()).stream()
                    .filter(Runner::isGuess)
                    .forEach(standings::add);
            standings.addAll(unfinished);
            standings.sort(Comparator.<Runner<E>>comparingDouble(Runner::merit).reversed());
            order = Stream.concat(entrantsOf(standings).stream(), order.stream())
                    .distinct()
                    .toList();
            Runner<E> leader = standings.get(0);
            int hopeful = (int) standings.stream()
                    .filter(runner -> runner.isGuess || runner.merit >= hopeless * leader.merit)
                    .count();
            if (places <= finalists || (hopeful == 1 && !leader.isGuess)) {
                break;
            }
            places = Math.min(Math.min(places, standings.size()), 2 * hopeful);
            List<E> kept = spared.apply(entrantsOf(standings));
            List<Runner<E>> behind = standings.subList((places + 1) / 2, standings.size());
            unfinished = behind.stream()
                    .filter(runner -> runner.isGuess && !kept.contains(runner.entrant))
                    .toList();
            behind.removeIf(runner -> !kept.contains(runner.entrant));
            runners = standings;
        }
        return order;
    }

    private int roundsFrom(int places) {
        return places <= finalists ? 1 : 1 + roundsFrom((places + 1) / 2);
    }

    /** A guess isn't averaged with anything: the later round has gone further. */
    private Runner<E> after(Runner<E> before, Runs round) {
        boolean isGuess = round.cutShort() > 0;
        double merit = seeksHarm ? 1 / (1 + round.outlook()) : round.outlook();
        int kept = isGuess || before.isGuess ? 0 : before.runs;
        int runs = kept + round.count();
        return new Runner<>(
                before.entrant,
                (kept * before.merit + round.count() * merit) / runs,
                runs,
                round.effort() / round.count() * (isGuess ? UNFINISHED : 1),
                isGuess);
    }

    private static <E> List<E> entrantsOf(List<Runner<E>> runners) {
        return runners.stream().map(Runner::entrant).toList();
    }
}
