package dev.heathold.game;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Random live maps, and the plain twins' walking. */
final class Levels {
    private Levels() {}

    /** Returns noise of all four tiles, which has been edited since it was made. */
    static LiveGrid edited(Random random) {
        LiveGrid level = new LiveGrid(Rooms.noise(random.nextLong(), 2 + random.nextInt(30), 2 + random.nextInt(24), 1)
                .grid());
        edit(level, random, 20);
        return level;
    }

    static void edit(LiveGrid level, Random random, int count) {
        for (Cell cell : anyCells(level, random, count)) {
            level.set(cell, List.of(Tile.values()).get(random.nextInt(Tile.values().length)));
        }
    }

    /** Returns cells of any tile, perhaps some twice. */
    static List<Cell> anyCells(LiveGrid level, Random random, int count) {
        return Stream.generate(() -> new Cell(random.nextInt(level.width()), random.nextInt(level.height())))
                .limit(count)
                .collect(Collectors.toCollection(ArrayList::new));
    }

    static List<Cell> allCells(LiveGrid level) {
        return IntStream.range(0, level.width() * level.height())
                .mapToObj(place -> new Cell(place % level.width(), place / level.width()))
                .toList();
    }

    static List<Direction> moves(LiveGrid level, Cell from) {
        return Stream.of(Direction.values())
                .filter(way -> level.tile(from.step(way)).isWalkable())
                .filter(way -> way.dx() * way.dy() == 0
                        || Stream.of(from, from.plus(way.dx(), 0), from.plus(0, way.dy()))
                                .allMatch(cell -> level.tile(cell).isWalkable()))
                .toList();
    }

    static double cost(LiveGrid level, Cell from, Cell to) {
        double mean = (level.tile(from) == Tile.ROUGH ? 1 : 0.5) + (level.tile(to) == Tile.ROUGH ? 1 : 0.5);
        return level.tile(from).isWalkable() ? mean * Math.sqrt(from.squaredDistanceTo(to)) : 1;
    }

    /** Returns the walk to each walkable cell that can be reached. */
    static Map<Cell, Double> walks(LiveGrid level, List<Cell> sources, Predicate<Cell> passable) {
        Map<Cell, Double> walks = new TreeMap<>();
        sources.forEach(source -> walks.put(source, 0.0));
        relax(level, walks, passable);
        walks.keySet().removeIf(cell -> !level.tile(cell).isWalkable());
        return walks;
    }

    /** Lowers each value to its neighbour's plus the step, until none changes. */
    static void relax(LiveGrid level, Map<Cell, Double> values, Predicate<Cell> passable) {
        ArrayDeque<Cell> changed = new ArrayDeque<>(values.keySet());
        while (!changed.isEmpty()) {
            Cell from = changed.remove();
            for (Direction way : moves(level, from)) {
                Cell to = from.step(way);
                double offered = values.get(from) + cost(level, from, to);
                if (passable.test(to) && offered < values.getOrDefault(to, Double.POSITIVE_INFINITY) - 1e-9) {
                    values.put(to, offered);
                    changed.add(to);
                }
            }
        }
    }
}
