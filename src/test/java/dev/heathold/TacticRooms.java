package dev.heathold;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.files.MapFiles;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rooms that the tactics' weights were settled on, and ten others that they are reported on. */
public final class TacticRooms {
    private static final String[] FARMHOUSE = {
        "##############E###############",
        "#............................#",
        "#...#########==###########...#",
        "#...#........#...........#...#",
        "#...#..oo....#....ooo....#...#",
        "E...=..oo................=...E",
        "#...=........#...........=...#",
        "#...#####..###....###..###...#",
        "#...#........#....#......#...#",
        "#...#.............#..oo..#...#",
        "#...#...##...#...........#...#",
        "#...#........#....#......#...#",
        "#...##########++##########...#",
        "#.......~~~~.................#",
        "##############################"
    };

    private static final String[] DEPOT = {
        "###########E################",
        "#.........#.#..............#",
        "#..oo.....#=#.....##..oo...#",
        "#..oo.............##.......#",
        "###.......................##",
        "E.=....######+######......##",
        "###....#...........#.....=.E",
        "#......#....oo.....#......##",
        "#......=...........+......##",
        "#..~~..#...........#.......#",
        "#..~~..#############..##...#",
        "#..........................#",
        "############################"
    };

    private TacticRooms() {}

    /** The tuning also used three public maps: {@code maze-32-32-2}, {@code room-32-32-4} and {@code level1}. */
    public static List<Scenario> forTuning() {
        List<Scenario> rooms = new ArrayList<>();
        IntStream.range(100, 108).forEach(seed -> rooms.add(Rooms.level(seed)));
        IntStream.of(108, 109, 110, 3004, 3005).forEach(seed -> rooms.add(boarded(Rooms.level(seed))));
        IntStream.range(3001, 3004).forEach(seed -> rooms.add(Rooms.level(seed)));
        rooms.addAll(List.of(
                bundled("two-entrances"),
                bundled("hall-and-corridor"),
                bundled("office"),
                depot(),
                drawn("farmhouse", FARMHOUSE)));
        return rooms;
    }

    /** Returns a room with windows and doors. */
    public static Scenario depot() {
        return drawn("depot", DEPOT);
    }

    /** Returns seven rooms, and three public maps if their folder is given. */
    public static List<Scenario> forReporting(Optional<Path> maps) {
        List<Scenario> rooms = new ArrayList<>();
        IntStream.range(4001, 4004).forEach(seed -> rooms.add(Rooms.level(seed)));
        IntStream.range(4004, 4006).forEach(seed -> rooms.add(boarded(Rooms.level(seed))));
        List<String> names = List.of(
                "Rooftop finale", "Generator yard", "map3.txt", "Typical_TopDown_example.ldtk", "Berlin, a part");
        StudyRooms.all(maps).stream()
                .filter(room -> names.contains(room.name()))
                .forEach(rooms::add);
        return rooms;
    }

    /** Returns a room under a bundled rule set, with the four that refining chooses under {@code hold}. */
    public static Scenario manned(Scenario room, String rules, Workers workers) {
        Analysis analysis = Analysis.of(RuleFile.bundled(rules).applyTo(room.withDefenders(List.of())));
        return RefinedTeam.of(analysis, 4, Sampling.DEFAULT, workers).manned();
    }

    private static Scenario bundled(String name) {
        return named(name, MapFiles.open(Path.of("scenarios", name + ".json")).scenario());
    }

    /** Reads a drawing in which each = is a boarded window and each + a door. */
    public static Scenario drawn(String name, String... rows) {
        List<Barrier> barriers = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                if (rows[y].charAt(x) == '=') {
                    barriers.add(window(List.of(new Cell(x, y))));
                } else if (rows[y].charAt(x) == '+') {
                    barriers.add(Barrier.of(List.of(new Cell(x, y)), Barrier.DOOR.is(true)));
                }
            }
        }
        String[] bare = Stream.of(rows).map(row -> row.replaceAll("[=+]", ".")).toArray(String[]::new);
        return named(name, Rooms.drawn(bare).withBarriers(barriers));
    }

    /** Boards each entrance in, two cells out. */
    private static Scenario boarded(Scenario room) {
        List<Cell> ring = Rooms.walkable(room.grid()).stream()
                .filter(cell -> room.entranceCells().stream()
                                .mapToInt(way -> Math.max(Math.abs(way.x() - cell.x()), Math.abs(way.y() - cell.y())))
                                .min()
                                .orElseThrow()
                        == 2)
                .toList();
        return named("boarded " + room.name(), room.withBarriers(List.of(window(ring))));
    }

    private static Barrier window(List<Cell> cells) {
        return Barrier.of(cells, Barrier.HEALTH.is(6), Barrier.SEE_THROUGH.is(true));
    }

    private static Scenario named(String name, Scenario room) {
        return room.toBuilder().name(name).build();
    }
}
