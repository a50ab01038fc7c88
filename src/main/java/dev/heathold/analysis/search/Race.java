package dev.heathold.analysis.search;

import dev.heathold.sim.runs.Runs;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Successive halving: all entrants play the same few seeds, the worse half drops out, and the rest play as many again. So the
 * runs go where the contest is close.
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
        UnaryOperator<List<E>> spared) {
    private record Runner<E>(E entrant, double merit) {}

    public Race<E> droppingBelow(double shareOfLeader) {
        return new Race<>(contest, stage, finalists, shareOfLeader, seeksHarm, spared);
    }

    public Race<E> seekingHarm() {
        return new Race<>(contest, stage, finalists, hopeless, true, spared);
    }

    public Race<E> sparing(UnaryOperator<List<E>> picked) {
        return new Race<>(contest, stage, finalists, hopeless, seeksHarm, picked);
    }

    public E winnerOf(List<E> entrants, int firstRuns) {
        return entrants.size() == 1 ? entrants.get(0) : run(entrants, firstRuns).get(0);
    }

    /** Returns the last few entrants, best first. */
    public List<E> run(List<E> entrants, int firstRuns) {
        List<Runner<E>> runners =
                entrants.stream().map(entrant -> new Runner<>(entrant, 0)).toList();
        long firstSeed = contest.search.nextSeed();
        int played = 0;
        for (int places = entrants.size(); ; places = (places + 1) / 2) {
            int count = Math.max(firstRuns, played);
            List<Runs> round = contest.runs(
                    stage + ", " + runners.size() + " left", entrantsOf(runners), firstSeed + played, count);
            played += count;
            List<Runner<E>> standings = new ArrayList<>();
            for (int index = 0; index < round.size(); index++) {
                double waves = round.get(index).meanWaves();
                standings.add(new Runner<>(
                        runners.get(index).entrant,
                        runners.get(index).merit + count * (seeksHarm ? 1 / (1 + waves) : waves)));
            }
            standings.sort(Comparator.<Runner<E>>comparingDouble(Runner::merit).reversed());
            int hopeful = (int) standings.stream()
                    .filter(runner -> runner.merit >= hopeless * standings.get(0).merit)
                    .count();
            if (places <= finalists || hopeful == 1) {
                return entrantsOf(standings);
            }
            places = Math.min(places, 2 * hopeful);
            List<E> kept = spared.apply(entrantsOf(standings));
            standings.subList((places + 1) / 2, standings.size()).removeIf(runner -> !kept.contains(runner.entrant));
            runners = standings;
        }
    }

    private static <E> List<E> entrantsOf(List<Runner<E>> runners) {
        return runners.stream().map(Runner::entrant).toList();
    }
}
