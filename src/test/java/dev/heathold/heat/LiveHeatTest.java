package dev.heathold.heat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Fields;
import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.heat.diffusion.Averaging;
import dev.heathold.scenario.Combine;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Walls;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Scents and danger maps on a map that changes. */
class LiveHeatTest {
    private static Cell anyCell(LiveGrid level, Random random) {
        return new Cell(random.nextInt(level.width()), random.nextInt(level.height()));
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void aDangerMapHasTheBitsOfAFreshOneWhateverMovedOrWasEdited(Model model) {
        for (int seed = 0; seed < 12; seed++) {
            Random random = new Random(seed);
            Settings settings = Settings.DEFAULTS
                    .with(Settings.CONSERVED_AREA, 5 + 20 * seed)
                    .with(Settings.LINEAR_REACH, 2.0 + seed)
                    .with(Settings.DIFFUSION_STEPS, 13)
                    .with(Settings.COMBINE, List.of(Combine.values()).get(seed % 2));
            LiveGrid level = new LiveGrid(Rooms.noise(seed, 40, 30, 1).grid());
            // The small budget holds only some of the sources' heat.
            DangerMap map = new DangerMap(
                    model,
                    level.world.flat(),
                    level,
                    null,
                    settings,
                    Workers.of(1 + seed % 3),
                    seed % 4 == 0 ? 20_000 : 1 << 24);
            List<Entrance> sources = new ArrayList<>();
            for (int frame = 0; frame < 25; frame++) {
                for (int edit = frame == 20 ? 9000 : random.nextInt(3); edit > 0; edit--) {
                    level.set(
                            anyCell(level, random),
                            List.of(Tile.values()).get(random.nextInt(7) % 4 * random.nextInt(2)));
                }
                sources.add(new Entrance(
                        "",
                        Stream.generate(() -> anyCell(level, random))
                                .limit(1 + random.nextInt(2))
                                .distinct()
                                .toList(),
                        1));
                sources.add(sources.get(random.nextInt(sources.size())).withStrength(1 + random.nextInt(2)));
                sources.remove(random.nextInt(sources.size()));
                Collections.swap(sources, 0, random.nextInt(sources.size()));
                map.update(sources);

                Grid now = Grid.parse(IntStream.range(0, level.height())
                        .mapToObj(level.toGrid()::row)
                        .toList());
                DangerMap fresh = new DangerMap(model, FlatGrid.of(now), null, null, settings, Workers.single(), 0);
                fresh.update(sources.stream()
                        .<Entrance>mapMulti((source, standing) -> {
                            List<Cell> cells = source.cells().stream()
                                    .filter(cell -> now.tile(cell).isWalkable())
                                    .toList();
                            if (!cells.isEmpty()) {
                                standing.accept(source.withCells(cells));
                            }
                        })
                        .toList());
                assertThat(Rooms.walkable(now))
                        .as("seed %d, frame %d", seed, frame)
                        .allMatch(cell -> map.get(cell.x(), cell.y()) == fresh.get(cell.x(), cell.y()));
            }
        }
    }

    /** The plain twin of a step: release 1's sum, in its order. */
    private static double plainStep(Grid grid, Field heat, Cell cell, Averaging averaging) {
        ToDoubleFunction<Direction> from =
                way -> Stream.of(cell.step(way), cell.plus(way.dx(), 0), cell.plus(0, way.dy()))
                                .allMatch(passed -> grid.tile(passed).isWalkable())
                        ? heat.get(cell.step(way))
                        : 0;
        double[] by = Stream.of(Direction.values()).mapToDouble(from).toArray();
        return averaging.ownWeight(grid.openness(cell.x(), cell.y())) * heat.get(cell)
                + averaging.neighbourWeight()
                        * (((by[0] + (by[4] + by[5])) + (by[3] + (by[6] + by[7]))) + (by[1] + by[2]));
    }

    @ParameterizedTest
    @EnumSource(Walls.class)
    void aScentKeepsItsHeatThroughEditsAndStepsWithThePlainTwinsBits(Walls walls) {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            Settings settings = Settings.DEFAULTS.with(Settings.SCENT_STEPS, 1).with(Settings.SCENT_WALLS, walls);
            Grid start = seed % 2 == 0
                    ? Rooms.noise(seed, 1 + 50 * seed, 12, 1).grid()
                    : Rooms.level(seed, 20 * seed + 10, 16).grid();
            LiveGrid level = new LiveGrid(start);
            Scent scent = new Scent(level, settings, Workers.single());
            for (int tick = 0; tick < 30; tick++) {
                Field before = scent.toField();
                level.set(anyCell(level, random), List.of(Tile.values()).get(random.nextInt(4)));
                List<Cell> targets = List.of(anyCell(level, random));
                List<Cell> monsters = List.of(anyCell(level, random));
                scent.advance(targets, monsters);
                Grid now = level.toGrid();
                Field held = Field.of(
                        now,
                        cell -> targets.contains(cell) ? 1 : Double.isNaN(before.get(cell)) ? 0 : before.get(cell));
                Field expected = Field.of(
                        now,
                        cell -> targets.contains(cell)
                                ? 1
                                : plainStep(now, held, cell, Averaging.ofScent(settings))
                                        * (monsters.contains(cell) ? 0.5 : 1));
                assertThat(Fields.valuesOf(scent.toField()))
                        .as("seed %d, tick %d", seed, tick)
                        .isEqualTo(Fields.valuesOf(expected));
            }
        }
    }

    @Test
    void aMonsterThatADoorClosesOnStepsOutTowardTheScent() {
        LiveGrid level = new LiveGrid(Grid.parse("....."));
        Scent scent = new Scent(level);
        List<Cell> monsters = List.of(new Cell(2, 0));
        scent.advance(List.of(new Cell(4, 0)), monsters);
        level.set(new Cell(2, 0), Tile.WALL);
        scent.advance(List.of(new Cell(4, 0)), monsters);
        assertThat(scent.at(new Cell(2, 0))).isZero();
        assertThat(scent.at(new Cell(1, 0))).isPositive();
        assertThat(scent.uphill(new Cell(2, 0))).isEqualTo(Direction.E);
    }

    @Test
    void aDecoyLuresEveryoneInItsReachPastTheStrongestTargetUntilItIsRemoved() {
        for (int seed = 0; seed < 10; seed++) {
            Grid grid = Rooms.level(seed).grid();
            List<Cell> floor = Rooms.walkable(grid);
            Cell player = floor.get(floor.size() / 3);
            Cell bait = floor.get(floor.size() / 2);
            Scent scent = new Scent(grid);
            Scent without = new Scent(grid);
            scent.addTarget(player, 1000);
            without.addTarget(player, 1000);
            ScentSource decoy = scent.addDecoy(bait, 25);
            for (int tick = 0; tick < 20; tick++) {
                scent.advance(List.of(), List.of());
                without.advance(List.of(), List.of());
            }
            Field walks = Distance.from(grid, List.of(bait));
            for (Cell start : floor) {
                Cell monster = start;
                for (Direction way = scent.uphill(monster); way != null; way = scent.uphill(monster)) {
                    monster = monster.step(way);
                }
                assertThat(walks.get(start) <= 25 ? monster.equals(bait) : scent.at(start) == without.at(start))
                        .as("seed %d from %s", seed, start)
                        .isTrue();
            }
            decoy.remove();
            scent.advance(List.of(), List.of());
            without.advance(List.of(), List.of());
            assertThat(Fields.valuesOf(scent.toField())).isEqualTo(Fields.valuesOf(without.toField()));
        }
    }

    @Test
    void aTargetIsFeltAsFarAsItsReachAndANoiseFadesAway() {
        Scent scent = new Scent(Grid.parse(".".repeat(20)));
        ScentSource target = scent.addTarget(new Cell(5, 0), 8, 3);
        target.moveTo(new Cell(0, 0));
        scent.makeNoise(new Cell(19, 0), 4, 5, 2);
        List<Double> heard = new ArrayList<>();
        for (int tick = 0; tick < 3; tick++) {
            scent.advance(List.of(), List.of());
            heard.add(scent.get(18, 0));
        }
        assertThat(heard).containsExactly(2.0, 1.0, 0.0);
        assertThat(List.of(scent.get(3, 0), scent.get(4, 0))).containsExactly(2.0, 0.0);
        assertThatThrownBy(() -> target.setStrength(Double.NaN)).hasMessageContaining("strength must be above 0");
    }

    @Test
    void aDiffusingTargetsScentGrowsWithItsStrength() {
        Scent weak = new Scent(Grid.parse("......"));
        Scent strong = new Scent(Grid.parse("......"));
        weak.advance(List.of(new Cell(0, 0)), List.of());
        strong.addTarget(new Cell(0, 0), 4);
        strong.advance(List.of(), List.of());
        assertThat(strong.get(3, 0)).isPositive().isEqualTo(4 * weak.get(3, 0));
    }
}
