package dev.heathold.render;

import dev.heathold.game.Navigator;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Waypoint;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A shortest walk between two cells.
 *
 * @param cells from the first to the last
 * @param length in cells of floor, so that rough ground counts twice
 */
public record Walk(List<Cell> cells, double length) {
    /** Returns the walk with every barrier down, if there is one. */
    public static Optional<Walk> between(Grid grid, Cell from, Cell to) {
        LiveGrid level = new LiveGrid(grid);
        return find(level, new Navigator(level), from, to);
    }

    /** Returns the legs of the defenders' routes. A defender keeps off entrances, and passes no barrier but a door. */
    public static List<Walk> ofRoutes(Scenario room) {
        if (room.defenders().stream().allMatch(defender -> defender.route().isEmpty())) {
            return List.of();
        }
        LiveGrid level = new LiveGrid(room.grid());
        room.entranceCells().forEach(cell -> level.set(cell, Tile.WALL));
        room.barriers().stream()
                .filter(barrier -> !barrier.get(Barrier.DOOR))
                .forEach(barrier -> barrier.cells().forEach(cell -> level.set(cell, Tile.WALL)));
        Navigator navigator = new Navigator(level);
        List<Walk> legs = new ArrayList<>();
        for (Defender defender : room.defenders()) {
            Cell from = defender.at();
            for (Waypoint stop : defender.route()) {
                Scheduler.stopIfCancelled();
                Optional<Walk> leg = find(level, navigator, from, stop.to());
                leg.ifPresent(legs::add);
                // It waits out a stop that it can't reach where it stands.
                from = leg.isPresent() ? stop.to() : from;
            }
        }
        return legs;
    }

    private static Optional<Walk> find(LiveGrid level, Navigator navigator, Cell from, Cell to) {
        List<Cell> cells = new ArrayList<>();
        if (!level.tile(from).isWalkable() || !level.tile(to).isWalkable() || !navigator.findPath(from, to, cells)) {
            return Optional.empty();
        }
        cells.add(0, from);
        double length = 0;
        for (int step = 1; step < cells.size(); step++) {
            Cell last = cells.get(step - 1);
            Cell next = cells.get(step);
            length += Math.sqrt(last.squaredDistanceTo(next)) * (costOf(level, last) + costOf(level, next)) / 2;
        }
        return Optional.of(new Walk(List.copyOf(cells), length));
    }

    private static int costOf(LiveGrid level, Cell cell) {
        return level.tile(cell) == Tile.ROUGH ? 2 : 1;
    }
}
