package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.sim.Estimate;
import dev.heathold.tactics.Huddles;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A team improved by simulation. Both measures are on the same seeds, which the search didn't use.
 *
 * @param unrefinedHeld how the team chosen without simulation does
 */
public record RefinedTeam(Team team, Estimate held, Estimate unrefinedHeld, Sampling sampling) {
    /** With runs that take more zombie-ticks than this, fewer teams are tried, so that the search takes no longer. */
    private static final double AFFORDABLE_EFFORT = 70_000;

    private static final double LEAST_BREADTH = 0.12;
    private static final int MAX_HUDDLES = 200;
    private static final int FINALISTS = 6;
    private static final int MAX_CLIMBS = 4;
    private static final int MAX_VARIANTS = 120;

    /** A member may move to any cell this near to a member, each way. */
    private static final int MOVE_REACH = 2;

    /** Each race has seeds of its own, so that one lucky streak can't carry a team through them all. */
    private static final int SEEDS_APART = 50_000_000;

    /** Races many huddles, then moves the winners' members about while that helps. */
    public static RefinedTeam of(Analysis analysis, int size, Sampling sampling) {
        Scores scores = analysis.scores();
        ProvingGround ground = ProvingGround.forTeams(analysis);

        Huddles search = new Huddles(scores, size);
        List<Cell> unrefined = search.best(1).get(0);
        double breadth =
                Math.max(LEAST_BREADTH, Math.min(1, AFFORDABLE_EFFORT / ground.effortOf(unrefined, sampling.seed())));
        List<List<Cell>> huddles = search.best((int) (breadth * MAX_HUDDLES));
        int climbers = breadth > 0.5 ? 2 : 1;
        // A team's mean lifetime varies less than one defender's, so fewer runs tell teams apart.
        int firstRuns = (sampling.firstRound() + 3) / 4;
        List<List<Cell>> leaders = Race.run(ground, "Racing huddles", huddles, sampling.seed(), firstRuns, FINALISTS);

        long seed = sampling.seed();
        Set<List<Cell>> finalists = new LinkedHashSet<>(List.of(unrefined));
        for (List<Cell> leader : leaders.subList(0, Math.min(climbers, leaders.size()))) {
            List<Cell> team = leader;
            for (int climb = 0; climb < MAX_CLIMBS && finalists.add(team); climb++) {
                seed += SEEDS_APART;
                List<List<Cell>> variants = variantsOf(team, climb, (int) (breadth * MAX_VARIANTS), scores);
                team = Race.run(ground, "Moving members", variants, seed, firstRuns, FINALISTS)
                        .get(0);
            }
            finalists.add(team);
        }
        List<Cell> best = Race.run(
                        ground, "Racing teams", List.copyOf(finalists), seed + SEEDS_APART, 12 * firstRuns, 2)
                .get(0);
        List<Estimate> fresh =
                ground.measure("Measuring", List.of(best, unrefined), sampling.freshSeed(), sampling.finalRuns());
        return new RefinedTeam(Team.on(scores, best), fresh.get(0), fresh.get(1), sampling);
    }

    /** Returns the team itself, the team shifted a cell, and the team with one member moved near any member. */
    private static List<List<Cell>> variantsOf(List<Cell> team, int climb, int limit, Scores scores) {
        Set<List<Cell>> variants = new LinkedHashSet<>();
        for (Direction way : Direction.values()) {
            variants.add(team.stream().map(cell -> cell.step(way)).toList());
        }
        // In a large team, each climb tries another share of the members.
        int side = 2 * MOVE_REACH + 1;
        int movers = Math.min(team.size(), 4);
        for (int mover = 0; mover < movers; mover++) {
            int member = (climb * movers + mover) % team.size();
            for (Cell mate : team) {
                for (int spot = 0; spot < side * side; spot++) {
                    List<Cell> variant = new ArrayList<>(team);
                    variant.set(member, mate.plus(spot % side - MOVE_REACH, spot / side - MOVE_REACH));
                    variants.add(variant.stream().sorted().toList());
                }
            }
        }
        List<List<Cell>> valid = variants.stream()
                .filter(variant -> Set.copyOf(variant).size() == team.size())
                .filter(variant -> variant.stream()
                        .allMatch(cell -> !Double.isNaN(scores.field().get(cell))))
                .toList();
        int count = Math.min(limit, valid.size());
        List<List<Cell>> tried = new ArrayList<>(List.of(team));
        IntStream.range(0, count).forEach(place -> tried.add(valid.get(place * valid.size() / count)));
        return tried;
    }
}
