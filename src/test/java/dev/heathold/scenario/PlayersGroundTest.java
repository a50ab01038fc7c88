package dev.heathold.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.PlainGround;
import dev.heathold.Rooms;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Nerf;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Supplies;
import dev.heathold.analysis.Zones;
import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Painting;
import dev.heathold.files.MapFiles;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.heat.HeatModel;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlayersGroundTest {
    /** A level of rooms and doorways, most of them barred in some way, with boarded and late entrances and a start. */
    private static Scenario randomRoom(int seed) {
        Random random = new Random(seed);
        Scenario bare = seed % 2 == 0 ? Rooms.level(4 * seed + 1, 26, 20) : Rooms.noise(seed, 18, 14, 3);
        List<Cell> free = new ArrayList<>(Rooms.walkable(bare.grid()));
        free.removeAll(bare.entranceCells());
        Collections.shuffle(free, random);
        List<List<Cell>> gaps = new ArrayList<>(
                Zones.of(bare).chokepoints().stream().map(Chokepoint::cells).toList());
        free.stream().limit(12).map(List::of).forEach(gaps::add);
        List<Barrier> barriers = new ArrayList<>();
        for (List<Cell> gap : gaps) {
            List<Cell> cells = gap.stream().filter(free::remove).toList();
            if (!cells.isEmpty()) {
                barriers.add(Barrier.of(
                                cells,
                                Barrier.HEALTH.is(random.nextInt(4)),
                                Barrier.DOOR.is(random.nextInt(5) == 0),
                                Barrier.WINDOW.is(random.nextInt(4) == 0),
                                Barrier.OPENS_AT_WAVE.is(random.nextInt(3) == 0 ? random.nextInt(5) : 0))
                        .withName("b" + barriers.size()));
            }
        }
        return bare.toBuilder()
                .barriers(barriers)
                .entrances(bare.entrances().stream()
                        .map(entrance -> entrance.with(Entrance.BOARDS.is(random.nextInt(3)))
                                .openingWith(random.nextInt(5) == 0 ? "b0" : ""))
                        .toList())
                .start(free.subList(0, 1))
                .settings(bare.settings().with(Settings.WAVE_GROWTH, 6))
                .wave(1 + random.nextInt(4))
                .build();
    }

    @Test
    void theGroundAndEveryAnswerAgreeWithAPlainFloodFill() {
        int answered = 0;
        int parted = 0;
        for (int seed = 0; seed < 60; seed++) {
            Scenario room = randomRoom(seed);
            Set<Cell> ground = PlainGround.of(room, room.start(), room.wave());
            assertThat(Rooms.walkable(room.grid()).stream().filter(room.playersGround()::contains))
                    .as("seed " + seed)
                    .containsExactlyElementsOf(ground);
            Scores scores = Scores.of(room);
            assertThat(ground)
                    .containsAll(
                            scores.ranking(1000, 0).stream().map(Position::cell).toList());
            parted += ground.size() < 0.7 * Rooms.walkable(room.grid()).size() ? 1 : 0;
            if (scores.candidateCount() >= 8 && answered++ < 16) {
                adviceStaysOn(ground, room, seed);
            }
        }
        assertThat(answered).isGreaterThan(20);
        assertThat(parted).isGreaterThan(20);
    }

    private static void adviceStaysOn(Set<Cell> ground, Scenario room, int seed) {
        Workers workers = Workers.single();
        Sampling few = new Sampling(seed, 1, 1);
        Analysis analysis = Analysis.of(room);
        Lineup pair = Lineup.of(room, 2);
        List<Cell> team = pair.choose(analysis.scores(workers), workers).cells();
        assertThat(ground).as("seed " + seed).containsAll(team);
        Fortification advice =
                Fortification.of(analysis.then(pair.manned(team)), Supplies.of(Material.WALL, 2), few, workers);
        advice.cells().forEach(step -> assertThat(ground).contains(step.cell()));
        Nerf nerf = Nerf.of(analysis, pair, new Nerf.Aim(Optional.empty(), 1, Nerf.Aim.DOMINANT.kinds()), few, workers);
        nerf.camps().ranked().forEach(camp -> assertThat(ground).containsAll(camp.cells()));
        Set<Cell> allowed = new HashSet<>(ground);
        nerf.edits().forEach(step -> allowed.addAll(step.edit().cells()));
        assertThat(allowed).as("seed " + seed).containsAll(PlainGround.of(nerf.nerfed(), room.start(), room.wave()));
    }

    @Test
    void aRepairedAnalysisEqualsAFreshOne() {
        for (int seed = 0; seed < 24; seed++) {
            Random random = new Random(seed);
            Scenario room = randomRoom(seed);
            Analysis analysis = Analysis.of(room);
            for (int edit = 0; edit < 10; edit++) {
                analysis.scores(Workers.single());
                room = edited(room, random);
                analysis = analysis.then(room);
                // A copy that is read from a file shares no work with the room.
                ByteArrayOutputStream file = new ByteArrayOutputStream();
                MapFiles.write(room, file);
                Scores fresh = Scores.of(MapFiles.open(new ByteArrayInputStream(file.toByteArray()), "room")
                        .scenario());
                assertThat(analysis.scores(Workers.single()).ranking(1000, 0))
                        .as("seed " + seed + ", edit " + edit)
                        .isEqualTo(fresh.ranking(1000, 0));
            }
        }
    }

    private static Scenario edited(Scenario room, Random random) {
        Cell cell = new Cell(
                random.nextInt(room.grid().width()), random.nextInt(room.grid().height()));
        CellSet area = new CellSet(room.grid()).add(Rect.spanning(cell, cell));
        return switch (random.nextInt(7)) {
            case 0 -> room.atWave(1 + random.nextInt(5));
            case 1 ->
                room.entrances().isEmpty()
                        ? room
                        : room.withEntrance(0, room.entrances().get(0).with(Entrance.BOARDS.is(random.nextInt(4))));
            case 2 -> Painting.start(room.withStart(List.of()), area);
            case 3 -> Painting.window(room, area);
            case 4 -> Painting.erase(room, area);
            default -> Painting.tiles(room, area, Tile.WALL);
        };
    }

    @Test
    void aWideYardLeavesHeatForThePlayers() {
        Grid grid = Grid.builder(70, 40, Tile.FLOOR)
                .fill(new Rect(60, 0, 1, 40), Tile.WALL)
                .set(60, 20, Tile.FLOOR)
                .build();
        Scenario room =
                Scenario.of(grid, Entrance.at(0, 20)).withBarriers(List.of(Barrier.of(List.of(new Cell(60, 20)))));
        assertThat(room.playersGround().origin()).isEqualTo(PlayersGround.Origin.GUESS);
        Field danger = HeatModel.of(Model.CONSERVED).danger(room);
        assertThat(danger.get(61, 20)).isGreaterThan(danger.get(69, 0)).isLessThan(danger.get(5, 20));
        assertThat(danger.get(69, 0)).isPositive();
    }

    @Test
    void boardsCostWhatABarrierDoes() {
        Scenario open = Rooms.drawn("E.........");
        Scenario boarded = open.with("entrances.0.boards", "6");
        assertThat(Analysis.of(boarded).distance(Workers.single()).get(4, 0)).isEqualTo(7);
        assertThat(HeatModel.of(Model.LINEAR).danger(boarded).get(4, 0))
                .isEqualTo(HeatModel.of(Model.LINEAR).danger(open).get(7, 0));
    }

    @Test
    void anEntranceFollowsItsDoorThroughARenameAndIsFreedWithoutIt() {
        Scenario room = Examples.read("schoolhouse");
        assertThat(room.openings().stages()).containsExactly(1, 4, 7);
        assertThat(Stream.of(1, 3, 4, 7)
                        .map(wave -> room.atWave(wave).activeEntrances().size()))
                .containsExactly(4, 4, 8, 10);
        assertThat(room.withBarrier(0, room.barriers().get(0).withName("lobby"))
                        .entrances()
                        .get(4)
                        .opensWith())
                .contains("lobby");
        assertThat(room.withBarriers(room.barriers().subList(1, room.barriers().size()))
                        .activeEntrances())
                .hasSize(8);
    }
}
