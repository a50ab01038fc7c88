package dev.heathold.analysis.team;

import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.search.Contest;
import dev.heathold.analysis.search.Race;
import dev.heathold.analysis.search.Search;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.tactics.teams.Huddles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Races many huddles, tries other formations at the best few places, then moves the winners' members about while that helps. */
public record TeamSearch(Huddles huddles, Contest<List<Cell>> contest, Sampling sampling) {
    /** With runs that take more zombie-ticks than this, fewer teams are tried, so that the search takes no longer. */
    private static final double AFFORDABLE_EFFORT = 70_000;

    private static final double LEAST_BREADTH = 0.25;
    private static final int MAX_HUDDLES = 200;
    private static final int FINALISTS = 6;
    private static final int MAX_CLIMBS = 4;
    private static final int MAX_VARIANTS = 120;
    private static final int MAX_SWAPS = 24;
    private static final int PLACES = 5;
    private static final int FORMATIONS = 24;

    /** Teams whose first members are nearer than this stand in the same place. */
    private static final int PLACE_RADIUS = 5;

    /** A team's runs differ by a few percent, and a lone defender's by three times that. */
    private static final double HOPELESS_MARGIN = 0.2;

    /** A member may move to any cell this near to a member, each way. */
    private static final int MOVE_REACH = 2;

    /** The teams at landmarks are all tried, however long sieges are: one of them may be far the best. */
    public List<Cell> improveOn(List<Cell> unrefined, List<List<Cell>> atLandmarks) {
        double breadth = Math.max(LEAST_BREADTH, Math.min(1, AFFORDABLE_EFFORT / contest.effortOf(unrefined)));
        int climbers = breadth > 0.5 ? 2 : 1;
        // A team's mean lifetime varies less than one defender's, so fewer runs tell teams apart.
        int firstRuns = (Search.firstRound(sampling) + 3) / 4;

        List<List<Cell>> entrants = Stream.concat(
                        huddles.best((int) (breadth * MAX_HUDDLES)).stream(), atLandmarks.stream())
                .distinct()
                .toList();
        double hopeless = 1 - HOPELESS_MARGIN / Math.sqrt(unrefined.size());
        List<List<Cell>> places = inOtherPlaces(contest.race("Racing huddles", FINALISTS)
                .droppingBelow(hopeless)
                .sparing(TeamSearch::inOtherPlaces)
                .run(entrants, firstRuns));
        // Who stands on which cell decides how zombies queue, which no score sees.
        List<List<Cell>> formations = places.stream()
                .flatMap(team -> huddles.formationsAt(team, FORMATIONS).stream())
                .distinct()
                .toList();

        List<List<Cell>> leaders = contest.race("Trying formations", FINALISTS)
                .droppingBelow(hopeless)
                .run(formations, (firstRuns + 1) / 2);
        Set<List<Cell>> finalists = new LinkedHashSet<>(List.of(unrefined));
        for (List<Cell> leader : leaders.subList(0, Math.min(climbers, leaders.size()))) {
            List<Cell> team = leader;
            for (int climb = 0; climb < MAX_CLIMBS && finalists.add(team); climb++) {

                List<List<Cell>> variants = new ArrayList<>(List.of(team));
                variants.addAll(movesOf(team, climb, (int) (breadth * MAX_VARIANTS)));
                variants.addAll(swapsOf(team));
                team = contest.race("Moving members", FINALISTS)
                        .droppingBelow(hopeless)
                        .run(variants, firstRuns)
                        .get(0);
            }
            finalists.add(team);
        }
        Race<List<Cell>> last = contest.race("Racing teams", 2).droppingBelow(hopeless);
        return last.run(List.copyOf(finalists), (int) Math.ceil(12 * firstRuns * breadth))
                .get(0);
    }

    /** Returns the best team of each of the best few places. */
    private static List<List<Cell>> inOtherPlaces(List<List<Cell>> standings) {
        List<List<Cell>> best = new ArrayList<>();
        for (List<Cell> team : standings) {
            if (best.size() < PLACES
                    && best.stream()
                            .allMatch(other ->
                                    other.get(0).squaredDistanceTo(team.get(0)) >= PLACE_RADIUS * PLACE_RADIUS)) {
                best.add(team);
            }
        }
        return best;
    }

    /** Returns the team shifted a cell, and the team with one member moved near any member. */
    private List<List<Cell>> movesOf(List<Cell> team, int climb, int limit) {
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
                    variants.add(huddles.tidy(variant));
                }
            }
        }
        List<List<Cell>> valid = variants.stream()
                .filter(variant -> Set.copyOf(variant).size() == team.size()
                        && variant.stream().allMatch(huddles::allows))
                .toList();
        int count = Math.min(limit, valid.size());
        return IntStream.range(0, count)
                .mapToObj(place -> valid.get(place * valid.size() / count))
                .toList();
    }

    /** Returns the team with two members that differ in each other's places. */
    private Set<List<Cell>> swapsOf(List<Cell> team) {
        Set<List<Cell>> swaps = new LinkedHashSet<>();
        for (int first = 0; first < Math.min(team.size(), MAX_SWAPS); first++) {
            for (int second = first + 1; second < team.size() && swaps.size() < MAX_SWAPS; second++) {
                List<Cell> variant = new ArrayList<>(team);
                Collections.swap(variant, first, second);
                swaps.add(huddles.tidy(variant));
            }
        }
        swaps.remove(team);
        return swaps;
    }
}
