package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Successive halving: all teams play the same few seeds, the worse half drops out, and the rest play as many again. So
 * the runs go where the contest is close.
 */
final class Race {
    private record Runner(List<Cell> team, double ticks) {}

    private Race() {}

    /** Returns the last few teams, best first. */
    static List<List<Cell>> run(
            ProvingGround ground, String stage, List<List<Cell>> teams, long firstSeed, int firstRuns, int finalists) {
        return run(ground, stage, teams, firstSeed, firstRuns, finalists, standings -> List.of());
    }

    /** As above; {@code spared} picks, from the standings, teams that stay in although they are in the worse half. */
    static List<List<Cell>> run(
            ProvingGround ground,
            String stage,
            List<List<Cell>> teams,
            long firstSeed,
            int firstRuns,
            int finalists,
            UnaryOperator<List<List<Cell>>> spared) {
        List<Runner> runners = teams.stream().map(team -> new Runner(team, 0)).toList();
        int played = 0;
        for (int places = teams.size(); ; places = (places + 1) / 2) {
            int runs = Math.max(firstRuns, played);
            double[][] held =
                    ground.play(stage + ", " + runners.size() + " left", teamsOf(runners), firstSeed + played, runs);
            played += runs;
            List<Runner> standings = new ArrayList<>();
            for (int place = 0; place < held.length; place++) {
                Runner runner = runners.get(place);
                standings.add(new Runner(
                        runner.team, runner.ticks + Arrays.stream(held[place]).sum()));
            }
            standings.sort(Comparator.comparingDouble(Runner::ticks).reversed());
            if (places <= finalists) {
                return teamsOf(standings);
            }
            List<List<Cell>> kept = spared.apply(teamsOf(standings));
            standings.subList((places + 1) / 2, standings.size()).removeIf(runner -> !kept.contains(runner.team));
            runners = standings;
        }
    }

    private static List<List<Cell>> teamsOf(List<Runner> runners) {
        return runners.stream().map(Runner::team).toList();
    }
}
