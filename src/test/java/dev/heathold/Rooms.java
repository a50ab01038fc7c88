package dev.heathold;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Rooms for tests and studies: drawn ones, noise, and seeded levels of four kinds. */
public final class Rooms {
    public enum Kind {
        HALL,
        OFFICE,
        MAZE,
        CAVE
    }

    private Rooms() {}

    /** Reads a drawing in which each E is an entrance and each D a defender. */
    public static Scenario drawn(String... rows) {
        List<Entrance> entrances = new ArrayList<>();
        List<Defender> defenders = new ArrayList<>();
        List<String> tiles = new ArrayList<>();
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < rows[y].length(); x++) {
                if (rows[y].charAt(x) == 'E') {
                    entrances.add(Entrance.at(x, y));
                } else if (rows[y].charAt(x) == 'D') {
                    defenders.add(Defender.at(x, y));
                }
            }
            tiles.add(rows[y].replaceAll("[ED]", "."));
        }
        return Scenario.builder(Grid.parse(tiles))
                .entrances(entrances)
                .defenders(defenders)
                .build();
    }

    /** Returns random tiles of all four kinds, with a few entrances of random strengths. */
    public static Scenario noise(long seed, int width, int height, int entrances) {
        Random random = new Random(seed);
        double walls = 0.05 + 0.3 * random.nextDouble();
        Grid.Builder grid = Grid.builder(width, height, Tile.FLOOR);
        for (int cell = 0; cell < width * height; cell++) {
            double roll = random.nextDouble() - walls;
            grid.set(
                    cell % width,
                    cell / width,
                    roll < 0 ? Tile.WALL : roll < 0.04 ? Tile.COVER : roll < 0.14 ? Tile.ROUGH : Tile.FLOOR);
        }
        List<Entrance> doors = new ArrayList<>();
        random.ints(0, width * height).distinct().limit(entrances).forEach(cell -> {
            grid.set(cell % width, cell / width, Tile.FLOOR);
            doors.add(Entrance.at(cell % width, cell / width).withStrength(0.5 + cell % 4 * 0.5));
        });
        return Scenario.builder(grid.build()).entrances(doors).build();
    }

    /** Flips a room with no barriers and no defenders left to right, top to bottom, both or neither. */
    public static Scenario mirrored(Scenario room, boolean across, boolean down) {
        Grid grid = room.grid();
        UnaryOperator<Cell> flip = cell -> new Cell(
                across ? grid.width() - 1 - cell.x() : cell.x(), down ? grid.height() - 1 - cell.y() : cell.y());
        Grid.Builder flipped = grid.toBuilder();
        IntStream.range(0, grid.width() * grid.height())
                .mapToObj(index -> new Cell(index % grid.width(), index / grid.width()))
                .forEach(cell -> flipped.set(cell.x(), cell.y(), grid.tile(flip.apply(cell))));
        return room.toBuilder()
                .grid(flipped.build())
                .entrances(room.entrances().stream()
                        .map(entrance -> entrance.withCells(
                                entrance.cells().stream().map(flip).toList()))
                        .toList())
                .build();
    }

    public static List<Cell> walkable(Grid grid) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < grid.width() * grid.height(); i++) {
            Cell cell = new Cell(i % grid.width(), i / grid.width());
            if (grid.tile(cell).isWalkable()) {
                cells.add(cell);
            }
        }
        return cells;
    }

    /** Returns a level of the four kinds in turn, 24 to 44 cells wide, with 2 to 4 entrances. */
    public static Scenario level(int seed) {
        Random random = new Random(seed * 7919L);
        return level(seed, 24 + random.nextInt(21), 18 + random.nextInt(13));
    }

    public static Scenario level(int seed, int width, int height) {
        Random random = new Random(seed * 104_729L);
        Kind kind = List.of(Kind.values()).get(seed % 4);
        Grid.Builder grid = Grid.builder(width, height, Tile.WALL);
        Rect inside = new Rect(1, 1, width - 2, height - 2);
        switch (kind) {
            case HALL -> furnish(grid.fill(inside, Tile.FLOOR), inside, width * height / 70, random);
            case OFFICE -> partition(grid.fill(inside, Tile.FLOOR), inside, random);
            case MAZE -> maze(grid, width, height, random);
            case CAVE -> cave(grid, width, height, random);
        }
        String name = kind.name().toLowerCase(Locale.ROOT) + "-" + seed;
        return withDoors(grid.build(), 2 + random.nextInt(3), random).toBuilder()
                .name(name)
                .build();
    }

    /** Puts entrances near the edge of a map's main area, spread apart. */
    public static Scenario withDoors(Grid grid, int count, Random random) {
        List<Cell> open = walkable(grid);
        List<Cell> main = List.of();
        for (int attempt = 0; attempt < 8; attempt++) {
            Field walk = Distance.from(grid, List.of(open.get(random.nextInt(open.size()))));
            List<Cell> reached =
                    open.stream().filter(cell -> walk.get(cell) >= 0).toList();
            main = reached.size() > main.size() ? reached : main;
        }
        List<Entrance> doors = new ArrayList<>();
        List<Cell> free = new ArrayList<>(main);
        while (doors.size() < count && !free.isEmpty()) {
            int x = random.nextInt(grid.width());
            int y = random.nextInt(grid.height());
            Cell edge = random.nextBoolean()
                    ? new Cell(x, random.nextInt(2) * grid.height())
                    : new Cell(random.nextInt(2) * grid.width(), y);
            free.sort(Comparator.comparingDouble(cell -> Math.hypot(cell.x() - edge.x(), cell.y() - edge.y())));
            Cell door = free.get(0);
            boolean wide = random.nextBoolean() && free.size() > 1 && gap(door, free.get(1)) == 1;
            doors.add(new Entrance("", free.subList(0, wide ? 2 : 1), random.nextInt(4) == 0 ? 1.5 : 1));
            free.removeIf(cell -> gap(cell, door) < 8);
        }
        return Scenario.builder(grid).entrances(doors).build();
    }

    private static double gap(Cell a, Cell b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    private static void furnish(Grid.Builder grid, Rect room, int pieces, Random random) {
        for (int piece = 0; piece < pieces; piece++) {
            int width = 1 + random.nextInt(Math.min(5, room.width() - 2));
            int height = 1 + random.nextInt(Math.min(width > 2 ? 2 : 5, room.height() - 2));
            int x = room.x() + 1 + random.nextInt(room.width() - 1 - width);
            int y = room.y() + 1 + random.nextInt(room.height() - 1 - height);
            int roll = random.nextInt(10);
            grid.fill(new Rect(x, y, width, height), roll < 6 ? Tile.WALL : roll < 8 ? Tile.COVER : Tile.ROUGH);
        }
    }

    private static void partition(Grid.Builder grid, Rect room, Random random) {
        boolean upright = room.width() > room.height();
        int length = upright ? room.width() : room.height();
        int across = upright ? room.height() : room.width();
        if (length < 11) {
            furnish(grid, room, random.nextInt(3) / 2, random);
            return;
        }
        int cut = 4 + random.nextInt(length - 8);
        grid.fill(part(room, upright, cut, 1, 0, across), Tile.WALL);
        partition(grid, part(room, upright, 0, cut, 0, across), random);
        partition(grid, part(room, upright, cut + 1, length - cut - 1, 0, across), random);
        for (int door = 0; door < 1 + across / 12; door++) {
            grid.fill(part(room, upright, cut - 1, 3, random.nextInt(across - 1), 1 + random.nextInt(2)), Tile.FLOOR);
        }
    }

    private static Rect part(Rect room, boolean upright, int along, int length, int aside, int breadth) {
        return upright
                ? new Rect(room.x() + along, room.y() + aside, length, breadth)
                : new Rect(room.x() + aside, room.y() + along, breadth, length);
    }

    private static void maze(Grid.Builder grid, int width, int height, Random random) {
        int pitch = 3 + random.nextInt(2);
        int columns = (width - 1) / pitch;
        int rows = (height - 1) / pitch;
        boolean[] visited = new boolean[columns * rows];
        List<Cell> path = new ArrayList<>(List.of(new Cell(0, 0)));
        while (!path.isEmpty()) {
            Cell here = path.get(path.size() - 1);
            visited[here.y() * columns + here.x()] = true;
            // Now and then a passage leads to a visited cell, which makes a loop.
            boolean loop = random.nextInt(12) == 0;
            List<Cell> ways = List.of(here.plus(1, 0), here.plus(-1, 0), here.plus(0, 1), here.plus(0, -1)).stream()
                    .filter(next -> new Rect(0, 0, columns, rows).contains(next.x(), next.y()))
                    .filter(next -> loop || !visited[next.y() * columns + next.x()])
                    .toList();
            if (ways.isEmpty()) {
                path.remove(path.size() - 1);
            } else {
                Cell next = ways.get(random.nextInt(ways.size()));
                Rect span = Rect.spanning(here, next);
                grid.fill(
                        new Rect(
                                1 + span.x() * pitch,
                                1 + span.y() * pitch,
                                span.width() * pitch - 1,
                                span.height() * pitch - 1),
                        Tile.FLOOR);
                path.add(next);
            }
        }
    }

    private static void cave(Grid.Builder grid, int width, int height, Random random) {
        boolean[][] open = new boolean[height][width];
        for (int round = 0; round < 4; round++) {
            boolean[][] next = new boolean[height][width];
            for (int y = 1; y < height - 1; y++) {
                for (int x = 1; x < width - 1; x++) {
                    int around = 0;
                    for (int near = 0; near < 9; near++) {
                        around += open[y + near / 3 - 1][x + near % 3 - 1] ? 1 : 0;
                    }
                    next[y][x] = round == 0 ? random.nextDouble() < 0.6 : around >= 5;
                    grid.set(x, y, next[y][x] ? Tile.FLOOR : Tile.WALL);
                }
            }
            open = next;
        }
    }
}
