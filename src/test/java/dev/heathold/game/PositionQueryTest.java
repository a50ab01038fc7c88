package dev.heathold.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Sight;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

class PositionQueryTest {
    private static final List<PositionTest> BUILT_IN = List.of(
            PositionTest.WALK,
            PositionTest.THREAT_WALK,
            PositionTest.LEAD,
            PositionTest.THREATS_IN_SIGHT,
            PositionTest.FRIEND_DISTANCE,
            PositionTest.FRIENDS_IN_SIGHT,
            PositionTest.OPENNESS);

    /** The plain twin: every test of every cell, from walks over the whole map. */
    private static Map<Cell, List<Double>> plainValues(
            LiveGrid level, Cell from, List<Cell> threats, List<Cell> friends, double walk, double range) {
        Map<Cell, Double> theirs = Levels.walks(level, threats, cell -> true);
        List<Cell> others = new ArrayList<>(friends);
        others.remove(from);
        Map<Cell, List<Double>> values = new TreeMap<>();
        Levels.walks(level, List.of(from), cell -> !threats.contains(cell)).forEach((cell, mine) -> {
            Predicate<Cell> seen =
                    body -> body.squaredDistanceTo(cell) <= range * range && Sight.isClear(level.toGrid(), cell, body);
            double their = theirs.getOrDefault(cell, Double.POSITIVE_INFINITY);
            double friend =
                    others.stream().mapToDouble(cell::squaredDistanceTo).min().orElse(Double.POSITIVE_INFINITY);
            if (mine <= walk && (mine == 0 || !others.contains(cell))) {
                values.put(
                        cell,
                        List.of(
                                mine,
                                Math.min(range, their),
                                Math.min(range, their - mine),
                                (double) threats.stream().filter(seen).count(),
                                Math.min(range, Math.sqrt(friend)),
                                (double) others.stream().filter(seen).count(),
                                (double) Levels.moves(level, cell).size()));
            }
        });
        return values;
    }

    @Test
    void everyValueAndScoreMatchesThePlainTwin() {
        int compared = 0;
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            LiveGrid level = Levels.edited(random);
            Navigator navigator = new Navigator(level);
            for (int round = 0; round < 3; round++) {
                Levels.edit(level, random, 3);
                Cell from = Levels.anyCells(level, random, 1).get(0);
                List<Cell> threats = Levels.anyCells(level, random, random.nextInt(6));
                List<Cell> friends = Levels.anyCells(level, random, random.nextInt(4));
                friends.addAll(Collections.nCopies(seed % 2, from));
                int walk = random.nextInt(9);
                int range = random.nextInt(9);
                PositionQuery query = PositionQuery.within(walk).noticing(range).atLeast(PositionTest.OPENNESS, 2);
                for (int test = 0; test < BUILT_IN.size(); test++) {
                    query = test % 2 == 0
                            ? query.preferLow(BUILT_IN.get(test), 1 + test)
                            : query.preferHigh(BUILT_IN.get(test), 1 + test);
                }
                Map<Cell, List<Double>> expected = plainValues(level, from, threats, friends, walk, range);
                expected.values().removeIf(values -> values.get(6) < 2);
                List<Spot> spots = navigator.findSpots(query, from, threats, friends, Integer.MAX_VALUE);
                assertThat(spots.stream().map(Spot::cell).sorted().toList())
                        .as("seed %d", seed)
                        .isEqualTo(List.copyOf(expected.keySet()));
                assertThat(spots)
                        .isSortedAccordingTo(Comparator.comparingDouble(Spot::score)
                                .reversed()
                                .thenComparingDouble(Spot::walk)
                                .thenComparing(Spot::cell));
                for (Spot spot : spots) {
                    checkReasons(spot, expected);
                    compared++;
                }
            }
        }
        assertThat(compared).isGreaterThan(3000);
    }

    private static void checkReasons(Spot spot, Map<Cell, List<Double>> expected) {
        List<Spot.Reason> reasons = spot.reasons();
        double score = 0;
        for (int test = 0; test < reasons.size(); test++) {
            int column = test;
            var all = expected.values().stream()
                    .mapToDouble(values -> values.get(column))
                    .summaryStatistics();
            double value = expected.get(spot.cell()).get(test);
            double span = all.getMax() - all.getMin();
            double rating = span < 1e-7 ? 1 : (test % 2 == 0 ? all.getMax() - value : value - all.getMin()) / span;
            assertThat(reasons.get(test).value()).as(reasons.get(test).test()).isCloseTo(value, within(1e-7));
            assertThat(reasons.get(test).points()).isCloseTo(rating * (1 + test) / 28, within(1e-7));
            score += reasons.get(test).points();
        }
        assertThat(spot.score()).isEqualTo(score);
    }

    private static List<Cell> best(PositionQuery query, int count, List<Cell> threats, String... rows) {
        return new Navigator(new LiveGrid(Grid.parse(rows)))
                .findSpots(query, new Cell(0, 0), threats, List.of(), count).stream()
                        .map(Spot::cell)
                        .toList();
    }

    @Test
    void coverCountsOnlyOnTheThreatsSideAndTwoThreatsMayShareACell() {
        PositionQuery firingPost = PositionQuery.within(8)
                .atLeast(PositionTest.THREATS_IN_SIGHT, 2)
                .atMost(PositionTest.EXPOSURE, 0);
        assertThat(best(
                        firingPost,
                        9,
                        List.of(new Cell(9, 1), new Cell(9, 1)),
                        "..........",
                        "...o......",
                        ".........."))
                .containsExactly(new Cell(2, 1));
    }

    @Test
    void aCellJustBehindAWallIsNotNear() {
        PositionQuery low = PositionQuery.within(3).preferHigh(PositionTest.reading("row", (x, y) -> y), 1);
        assertThat(best(low, 1, List.of(), "......", "#####.", "......")).containsExactly(new Cell(0, 0));
    }

    @Test
    void aTestOfOnesOwnMayRuleOutOrBeInfiniteAndSpotsKeepTheirSpacing() {
        PositionTest own = new PositionTest("own", spot -> switch (spot.cell().x()) {
            case 6 -> Double.NaN;
            case 5 -> Double.POSITIVE_INFINITY;
            default -> Double.NEGATIVE_INFINITY;
        });
        assertThat(best(PositionQuery.within(9).preferHigh(own, 1).spacedBy(2), 9, List.of(), "......."))
                .containsExactly(new Cell(5, 0), new Cell(0, 0), new Cell(2, 0));
    }

    @Test
    void badArgumentsAreRefusedByName() {
        assertThatThrownBy(() -> PositionQuery.within(-1)).hasMessage("walk must be 0 cells or more, not -1.0.");
        assertThatThrownBy(() -> PositionQuery.within(1).preferLow(PositionTest.LEAD, -1))
                .hasMessageContaining("weight of lead");
        assertThatThrownBy(() -> best(PositionQuery.within(1), 1, List.of(new Cell(5, 5)), ".."))
                .hasMessageContaining("(5, 5) is off the map");
    }
}
