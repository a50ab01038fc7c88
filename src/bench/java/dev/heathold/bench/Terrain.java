package dev.heathold.bench;

import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.Random;

/** The three kinds of square map that everything is timed on. */
public enum Terrain {
    /** Rooms at a pitch of 16 cells, with a two-wide door in each wall. */
    ROOMS,
    OPEN,
    /** One cell in ten is wall, at random. */
    PILLARS;

    /** Returns a map with entrances at seeded, random places. */
    public Scenario room(int side, int entrances) {
        Random random = new Random(side);
        Grid.Builder builder = Grid.builder(side, side, Tile.FLOOR);
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                boolean wall = switch (this) {
                    case ROOMS -> (x % 16 == 0 && (y + 1) % 16 / 2 != 4) || (y % 16 == 0 && (x + 1) % 16 / 2 != 4);
                    case OPEN -> false;
                    case PILLARS -> random.nextInt(10) == 0;
                };
                builder.set(x, y, wall ? Tile.WALL : Tile.FLOOR);
            }
        }
        Grid grid = builder.build();
        return Scenario.of(grid)
                .withEntrances(random.ints(0, side * side)
                        .distinct()
                        .filter(cell -> grid.openness(cell % side, cell / side) == 8)
                        .limit(entrances)
                        .mapToObj(cell -> Entrance.at(cell % side, cell / side))
                        .toList());
    }

    /** Returns a grid as SquidLib takes it, by column and then row. */
    static char[][] columnsOf(Grid grid) {
        char[][] columns = new char[grid.width()][grid.height()];
        for (int x = 0; x < grid.width(); x++) {
            for (int y = 0; y < grid.height(); y++) {
                columns[x][y] = grid.tile(x, y).symbol();
            }
        }
        return columns;
    }
}
