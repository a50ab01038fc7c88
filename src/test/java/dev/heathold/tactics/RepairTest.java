package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Way;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A repaired analysis has the bits of a fresh one. */
class RepairTest {
    private static final List<Tile> TILES = List.of(Tile.values());

    @Test
    void afterPaintingErasingMovingAndUndoingEveryRatingIsThatOfAFreshScore() {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            // Half the maps have no cover, since cover widens what is traced again.
            List<Tile> tiles = seed % 2 == 0 ? TILES : List.of(Tile.FLOOR, Tile.WALL, Tile.ROUGH);
            List<Analysis> history = new ArrayList<>(List.of(Analysis.of(room(seed, random))));
            Workers workers = Workers.of(1 + seed % 3);
            for (int edit = 0; edit < 40; edit++) {
                Analysis last = history.get(history.size() - 1);
                Scenario next = random.nextInt(6) == 0
                        ? history.get(random.nextInt(history.size())).scenario()
                        : edited(last.scenario(), tiles, random);
                history.add(last.then(next));
                if (random.nextInt(5) > 0) {
                    assertSame(
                            history.get(history.size() - 1).scores(workers), Scores.of(next), seed + ", edit " + edit);
                }
                if (random.nextInt(4) == 0) {
                    assertSameWays(history.get(random.nextInt(history.size())), workers);
                }
            }
        }
    }

    @Test
    void aDabIsRepairedWithNoFloodAndNoWholeTrace() {
        Scenario room = room(0, new Random(1));
        Analysis first = Analysis.of(room);
        first.scores(Workers.single());
        List<Scheduler.Work> work = new ArrayList<>();

        first.then(room.withGrid(room.grid().toBuilder().set(57, 44, Tile.WALL).build()))
                .scores(Scheduler.SINGLE.meteredBy(work::add).workers());

        assertThat(work).containsExactly(Scheduler.Work.REPAIR, Scheduler.Work.DANGER_MAP, Scheduler.Work.SUM);
    }

    @Test
    void aSmallAreaToHoldScoresAsItDoesInTheWholeMap() {
        for (int seed = 0; seed < 8; seed++) {
            Random random = new Random(seed);
            Scenario room = room(seed, random);
            for (int edit = 0; edit < 30; edit++) {
                room = edited(room, TILES, random);
            }
            Rect area = new Rect(random.nextInt(70), random.nextInt(40), 20, 20);
            Field whole = Scores.of(room.toBuilder().within(List.of()).build()).field();
            Analysis part = Analysis.of(room.toBuilder().within(List.of(area)).build());

            assertThat(bitsOf(part.scores(Workers.of(2)).field()))
                    .isEqualTo(bitsOf(Field.of(
                            room.grid(), cell -> area.contains(cell.x(), cell.y()) ? whole.get(cell) : Double.NaN)));
            for (int edit = 0; edit < 3; edit++) {
                part = part.then(edited(part.scenario(), TILES, random));
                assertSame(part.scores(Workers.single()), Scores.of(part.scenario()), "within, seed " + seed);
            }
        }
    }

    @Test
    void aCancelledRepairSpoilsNothing() {
        Scenario room = room(1, new Random(1));
        Analysis first = Analysis.of(room);
        first.scores(Workers.single());
        Scenario walled = room.withGrid(
                room.grid().toBuilder().fill(new Rect(41, 3, 1, 50), Tile.WALL).build());
        Workers cancelling = Scheduler.SINGLE
                .meteredBy(work -> {
                    if (work == Scheduler.Work.REPAIR) {
                        Thread.currentThread().interrupt();
                    }
                })
                .workers();

        assertThatThrownBy(() -> first.then(walled).scores(cancelling)).isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();

        assertSame(first.then(walled).scores(Workers.single()), Scores.of(walled), "after a cancel");
    }

    private static void assertSame(Scores repaired, Scores fresh, String when) {
        assertThat(bitsOf(repaired.field())).as("score, %s", when).isEqualTo(bitsOf(fresh.field()));
        for (Criterion criterion : Criterion.values()) {
            assertThat(bitsOf(repaired.field(criterion)))
                    .as("%s, %s", criterion, when)
                    .isEqualTo(bitsOf(fresh.field(criterion)));
        }
        assertThat(repaired.ranking(10)).isEqualTo(fresh.ranking(10));
        assertThat(repaired.sealedCount()).isEqualTo(fresh.sealedCount());
    }

    /** An older analysis still answers for its own map. */
    private static void assertSameWays(Analysis older, Workers workers) {
        for (Position best : older.scores(workers).ranking(1)) {
            assertThat(Way.allTo(best.cell(), Survey.behind(older.scores(workers)), Scheduler.of(workers)))
                    .isEqualTo(Way.allTo(best.cell(), Survey.of(older.scenario()), Scheduler.SINGLE));
        }
    }

    private static long[] bitsOf(Field field) {
        int width = field.grid().width();
        return IntStream.range(0, width * field.grid().height())
                .mapToLong(cell -> Double.doubleToLongBits(field.get(cell % width, cell / width)))
                .toArray();
    }

    /** Open ground, rooms, pillars or a warren, with a short range so that most of it lies beyond an edit's reach. */
    private static Scenario room(int seed, Random random) {
        Grid.Builder grid = Grid.builder(90, 60, Tile.FLOOR);
        for (int cell = 0; cell < 90 * 60; cell++) {
            int x = cell % 90;
            int y = cell / 90;
            boolean isWall = switch (seed / 2) {
                case 0 -> false;
                case 1 -> (x % 10 == 0 && y % 10 / 2 != 2) || (y % 10 == 0 && x % 10 != 5);
                case 2 -> random.nextInt(10) == 0;
                default -> random.nextInt(3) == 0;
            };
            grid.set(x, y, isWall ? Tile.WALL : Tile.FLOOR);
        }
        List<Cell> doors = List.of(new Cell(3, 3), new Cell(85, 33), new Cell(24, 56));
        doors.forEach(door -> grid.fill(new Rect(door.x() - 1, door.y() - 1, 3, 3), Tile.FLOOR));
        return Scenario.builder(grid.build())
                .entrances(doors.stream()
                        .map(door -> Entrance.at(door.x(), door.y()))
                        .toList())
                .settings(Settings.DEFAULTS)
                .build()
                .with(Settings.DEFENDER_RANGE, 3.5 + seed % 3);
    }

    private static Scenario edited(Scenario room, List<Tile> tiles, Random random) {
        Cell cell = new Cell(random.nextInt(90), random.nextInt(60));
        Tile tile = tiles.get(random.nextInt(tiles.size()));
        Cell door = room.entranceCells().get(0);
        try {
            return switch (random.nextInt(14)) {
                case 0 -> room.withEntrance(1, room.entrances().get(1).withCells(List.of(cell)));
                case 1, 2 -> room.withBarriers(List.of(Barrier.of(List.of(cell, cell.plus(1, 0)))));
                case 3 -> room.with("barriers.0.health", Integer.toString(random.nextInt(3)));
                case 4 ->
                    room.toBuilder()
                            .within(random.nextBoolean() ? List.of() : List.of(new Rect(cell.x(), cell.y(), 50, 50)))
                            .build();
                case 5 ->
                    painted(room, new Rect(door.x() + random.nextInt(3), door.y() + random.nextInt(3), 1, 1), tile);
                case 6 -> painted(room, new Rect(cell.x(), cell.y(), 1, 40), tile);
                case 7 -> painted(room, new Rect(cell.x(), cell.y(), 4, 3), tile);
                default -> painted(room, new Rect(cell.x(), cell.y(), 1, 1), tile);
            };
        } catch (IllegalArgumentException refused) {
            return room;
        }
    }

    private static Scenario painted(Scenario room, Rect area, Tile tile) {
        return room.withGrid(room.grid().toBuilder().fill(area, tile).build());
    }
}
