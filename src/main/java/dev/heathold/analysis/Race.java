package dev.heathold.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Successive halving: all entrants play the same few seeds, the worse half drops out, and the rest play as many again.
 * So the runs go where the contest is close.
 *
 * @param finalists the race ends once there are this few places
 * @param hopeless an entrant with less than this share of the leader's merit drops out at once
 * @param spared picks, from the standings, entrants that stay in whatever their place
 * @param <E> the entrants' type
 */
record Race<E>(ProvingGround<E> ground, String stage, int finalists, double hopeless, UnaryOperator<List<E>> spared) {
    private record Runner<E>(E entrant, double merit) {}

    Race(ProvingGround<E> ground, String stage, int finalists) {
        this(ground, stage, finalists, 0, standings -> List.of());
    }

    Race<E> droppingBelow(double shareOfLeader) {
        return new Race<>(ground, stage, finalists, shareOfLeader, spared);
    }

    Race<E> sparing(UnaryOperator<List<E>> picked) {
        return new Race<>(ground, stage, finalists, hopeless, picked);
    }

    /** Returns the last few entrants, best first. */
    List<E> run(List<E> entrants, long firstSeed, int firstRuns) {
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
