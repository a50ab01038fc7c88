package dev.heathold;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;

/** Rooms that no weight or constant of the score was tuned on: public maps, and drawn ones. */
public final class StudyRooms {
    private StudyRooms() {}

    /** Returns four rooms, and six more if given the folder of public maps. Each has no defender, and the default rules. */
    public static List<Scenario> all(Optional<Path> maps) {
        List<Scenario> rooms = new ArrayList<>(Stream.of("two-corners", "boarded-house", "rooftop", "generator")
                .map(Examples::read)
                .toList());
        maps.ifPresent(folder -> {
            Stream.of(
                            "movingai/mapf/room-32-32-4.map",
                            "movingai/mapf/maze-32-32-2.map",
                            "tiled/kidscancode-zombies/level1.tmx",
                            "ascii/kidscancode-zombies/map3.txt",
                            "ldtk/Typical_TopDown_example.ldtk")
                    .map(folder::resolve)
                    .forEach(file -> rooms.add(withDoors(
                            String.valueOf(file.getFileName()),
                            MapFiles.open(file, optionsFor(file)).scenario().grid())));
            rooms.add(withDoors(
                    "Berlin, a part",
                    part(MapFiles.open(folder.resolve("movingai/cities/Berlin_0_1024.map"))
                            .scenario()
                            .grid())));
        });
        return rooms.stream()
                .map(room -> Scenario.builder(room.grid())
                        .name(room.name())
                        .entrances(room.entrances())
                        .barriers(room.barriers())
                        .settings(Settings.DEFAULTS)
                        .build())
                .toList();
    }

    private static ImportOptions optionsFor(Path file) {
        return file.endsWith("map3.txt") ? ImportOptions.DEFAULTS.withEntrancesFrom("M") : ImportOptions.DEFAULTS;
    }

    private static Scenario withDoors(String name, Grid grid) {
        return Rooms.withDoors(grid, 3, new Random(1)).toBuilder().name(name).build();
    }

    /** Takes every fourth cell of a district, so that its streets are a few cells wide. */
    private static Grid part(Grid city) {
        Grid.Builder part = Grid.builder(48, 40, Tile.WALL);
        for (int cell = 0; cell < 48 * 40; cell++) {
            part.set(cell % 48, cell / 48, city.tile(400 + cell % 48 * 4, 400 + cell / 48 * 4));
        }
        return part.build();
    }

    /** Strews a quarter of the floor with cover and rough ground. */
    public static Scenario cluttered(Scenario room) {
        Random random = new Random(room.grid().width());
        Grid.Builder grid = room.grid().toBuilder();
        Set<Cell> taken = new HashSet<>(room.entranceCells());
        room.barriers().forEach(barrier -> taken.addAll(barrier.cells()));
        for (Cell cell : Rooms.walkable(room.grid())) {
            double roll = random.nextDouble();
            if (!taken.contains(cell) && roll < 0.25) {
                grid.set(
                        cell.x(),
                        cell.y(),
                        roll < 0.08 && room.grid().openness(cell.x(), cell.y()) > 4 ? Tile.COVER : Tile.ROUGH);
            }
        }
        return room.withGrid(grid.build());
    }
}
