package dev.heathold.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Sight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class NavigatorTest {
    @Test
    void movesViewsAndStepsFollowEditsAsThePlainRulesSay() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            LiveGrid level = Levels.edited(random);
            Navigator navigator = new Navigator(level);
            Levels.edit(level, random, 20);
            Grid fresh = Grid.parse(IntStream.range(0, level.height())
                    .mapToObj(level.toGrid()::row)
                    .toList());
            Field values = Field.of(fresh, cell -> random.nextInt(9));
            Crowd crowd = new Crowd(level);
            crowd.addAll(Levels.anyCells(level, random, 60));
            Set<Cell> taken = new HashSet<>(crowd);
            List<Cell> view = new ArrayList<>();
            for (Cell cell : Levels.allCells(level)) {
                assertThat(navigator.moves(cell)).isEqualTo(Levels.moves(level, cell));
                assertThat(level.toGrid().openness(cell.x(), cell.y())).isEqualTo(fresh.openness(cell.x(), cell.y()));
                List<Direction> free = Levels.moves(level, cell).stream()
                        .filter(way -> !taken.contains(cell.step(way)))
                        .toList();
                Comparator<Direction> lowFirst = Comparator.comparingDouble(way -> values.get(cell.step(way)));
                assertThat(navigator.downhill(values, cell, crowd))
                        .isEqualTo(free.stream()
                                .min(lowFirst)
                                .filter(way -> !(values.get(cell.step(way)) >= values.get(cell)))
                                .orElse(null));
                assertThat(navigator.uphill(values, cell, taken))
                        .isEqualTo(free.stream()
                                .min(lowFirst.reversed())
                                .filter(way -> !(values.get(cell.step(way)) <= values.get(cell)))
                                .orElse(null));
            }
            for (Cell from : Levels.anyCells(level, random, 5)) {
                navigator.findCellsInView(from, 6.5, view);
                assertThat(view)
                        .isEqualTo(Levels.allCells(level).stream()
                                .filter(cell ->
                                        cell.squaredDistanceTo(from) <= 6.5 * 6.5 && Sight.isClear(fresh, from, cell))
                                .toList());
            }
        }
    }

    @Test
    void aPathIsLegalAndAsShortAsThePlainWalk() {
        List<Cell> path = new ArrayList<>();
        int found = 0;
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed);
            LiveGrid level = Levels.edited(random);
            Navigator navigator = new Navigator(level);
            Cell from = Levels.anyCells(level, random, 1).get(0);
            Map<Cell, Double> walks = Levels.walks(level, List.of(from), cell -> true);
            walks.put(from, 0.0);
            for (Cell to : Levels.anyCells(level, random, 15)) {
                assertThat(navigator.findPath(from, to, 9.1, path)).isEqualTo(walks.getOrDefault(to, 99.0) <= 9.1);
                assertThat(navigator.findPath(from, to, path)).isEqualTo(walks.containsKey(to));
                Cell at = from;
                double walked = 0;
                for (Cell next : path) {
                    assertThat(Levels.moves(level, at).stream().map(at::step)).contains(next);
                    walked += Levels.cost(level, at, next);
                    at = next;
                }
                assertThat(at).isEqualTo(walks.containsKey(to) ? to : from);
                assertThat(walked).isCloseTo(walks.getOrDefault(to, 0.0), within(1e-7));
                found += path.isEmpty() ? 0 : 1;
            }
        }
        assertThat(found).isGreaterThan(200);
    }

    @Test
    void reusedDistanceAndFleeMapsMatchTheirPlainTwins() {
        for (int seed = 0; seed < 30; seed++) {
            Random random = new Random(seed);
            LiveGrid level = Levels.edited(random);
            DistanceMap distance = new DistanceMap(level);
            FleeMap flee = new FleeMap(level);
            for (double reach : new double[] {Double.POSITIVE_INFINITY, 7, 0, 12.5}) {
                Levels.edit(level, random, 5);
                List<Cell> sources = Levels.anyCells(level, random, random.nextInt(4));
                distance.update(sources, reach);
                flee.update(sources, reach);
                Map<Cell, Double> walks = Levels.walks(level, sources, cell -> true);
                walks.values().removeIf(walk -> walk > reach);
                Map<Cell, Double> fears = new TreeMap<>(walks);
                fears.replaceAll((cell, walk) -> -1.2 * walk);
                Levels.relax(level, fears, walks::containsKey);
                for (Cell cell : Levels.allCells(level)) {
                    assertThat(distance.get(cell.x(), cell.y()))
                            .isCloseTo(walks.getOrDefault(cell, Double.NaN), within(1e-7));
                    assertThat(flee.get(cell.x(), cell.y()))
                            .isCloseTo(fears.getOrDefault(cell, Double.NaN), within(1e-7));
                }
            }
        }
    }

    @Test
    void fleeingLeavesADeadEndForTheLongWayOut() {
        LiveGrid level = new LiveGrid(Grid.parse("....." + "#".repeat(40), ".".repeat(45), "....." + "#".repeat(40)));
        FleeMap flee = new FleeMap(level);
        flee.update(List.of(new Cell(3, 0)), Double.POSITIVE_INFINITY);
        assertThat(new Navigator(level).downhill(flee, new Cell(1, 1), List.of()))
                .isEqualTo(Direction.E);
    }

    @Test
    void aCrowdKnowsACellThatTwoShareUntilBothHaveLeft() {
        Crowd crowd = new Crowd(new LiveGrid(Grid.parse("...")));
        crowd.addAll(List.of(new Cell(1, 0), new Cell(1, 0)));
        crowd.step(0, Direction.E);
        crowd.step(1, null);
        assertThat(crowd.contains(new Cell(1, 0))).isTrue();
        crowd.remove(1);
        assertThat(crowd.contains(new Cell(1, 0))).isFalse();
        assertThatThrownBy(() -> crowd.step(0, Direction.E)).hasMessage("(3, 0) is off the map, which is 3 × 1.");
        assertThat(crowd).containsExactly(new Cell(2, 0));
    }
}
