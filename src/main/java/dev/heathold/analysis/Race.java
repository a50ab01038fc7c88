package dev.heathold.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Successive halving: all entrants play the same few seeds, the worse half drops out, and the rest play as many again.
 * So the runs go where the contest is close.
 */
final class Race {
    private record Runner<E>(E entrant, double merit) {}

    private Race() {}

    /** Returns the last few entrants, best first. */
    static <E> List<E> run(
            ProvingGround<E> ground, String stage, List<E> entrants, long firstSeed, int firstRuns, int finalists) {
        return run(ground, stage, entrants, firstSeed, firstRuns, finalists, standings -> List.of());
    }

    /** As above; {@code spared} picks, from the standings, entrants that stay in although they are in the worse half. */
    static <E> List<E> run(
            ProvingGround<E> ground,
            String stage,
            List<E> entrants,
            long firstSeed,
            int firstRuns,
            int finalists,
            UnaryOperator<List<E>> spared) {
        List<Runner<E>> runners =
                entrants.stream().map(entrant -> new Runner<>(entrant, 0)).toList();
        int played = 0;
        for (int places = entrants.size(); ; places = (places + 1) / 2) {
            int runs = Math.max(firstRuns, played);
            double[] merits = ground.merits(
                    stage + ", " + runners.size() + " left", entrantsOf(runners), firstSeed + played, runs);
            played += runs;
            List<Runner<E>> standings = new ArrayList<>();
            for (int place = 0; place < merits.length; place++) {
                standings.add(new Runner<>(runners.get(place).entrant, runners.get(place).merit + merits[place]));
            }
            standings.sort(Comparator.<Runner<E>>comparingDouble(Runner::merit).reversed());
            if (places <= finalists) {
                return entrantsOf(standings);
            }
            List<E> kept = spared.apply(entrantsOf(standings));
            standings.subList((places + 1) / 2, standings.size()).removeIf(runner -> !kept.contains(runner.entrant));
            runners = standings;
        }
    }

    private static <E> List<E> entrantsOf(List<Runner<E>> runners) {
        return runners.stream().map(Runner::entrant).toList();
    }
}
