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
    private static final int HUDDLES = 200;
    private static final int CLIMBERS = 2;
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
        List<List<Cell>> huddles = new Huddles(scores, size).best(HUDDLES);
        List<Cell> unrefined = Team.choose(scores, size).cells();
        // A team's mean lifetime varies less than one defender's, so fewer runs tell teams apart.
        int firstRuns = (sampling.firstRound() + 3) / 4;
        List<List<Cell>> leaders =
                Race.run(ground, "Racing huddles", huddles, sampling.seed(), firstRuns, 3 * CLIMBERS);

        long seed = sampling.seed();
        Set<List<Cell>> finalists = new LinkedHashSet<>(List.of(unrefined));
        for (List<Cell> leader : leaders.subList(0, Math.min(CLIMBERS, leaders.size()))) {
            List<Cell> team = leader;
            for (int climb = 0; climb < MAX_CLIMBS && finalists.add(team); climb++) {
                seed += SEEDS_APART;
                team = Race.run(ground, "Moving members", variantsOf(team, climb, scores), seed, firstRuns, 6)
                        .get(0);
            }
            finalists.add(team);
        }
        List<Cell> best = Race.run(ground, "Racing teams", List.copyOf(finalists), seed + SEEDS_APART, 8 * firstRuns, 3)
                .get(0);
        List<Estimate> fresh =
                ground.measure("Measuring", List.of(best, unrefined), sampling.freshSeed(), sampling.finalRuns());
        return new RefinedTeam(Team.on(scores, best), fresh.get(0), fresh.get(1), sampling);
    }

    /** Returns the team itself, the team shifted a cell, and the team with one member moved near any member. */
    private static List<List<Cell>> variantsOf(List<Cell> team, int climb, Scores scores) {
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
        int count = Math.min(MAX_VARIANTS, valid.size());
        List<List<Cell>> tried = new ArrayList<>(List.of(team));
        IntStream.range(0, count).forEach(place -> tried.add(valid.get(place * valid.size() / count)));
        return tried;
    }
}
