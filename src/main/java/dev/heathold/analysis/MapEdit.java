package dev.heathold.analysis;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;

/**
 * One small change to a room, which a {@link Nerf} proposes.
 *
 * @param kind what is done
 * @param cells where. Each becomes floor, or for a block, cover
 */
public record MapEdit(Kind kind, List<Cell> cells) {
    /** What an edit does. */
    public enum Kind implements Choice {
        /** Opens a wall. */
        OPEN,
        /** Widens a door or a passage. */
        WIDEN,
        /** Adds an entrance in an outer wall. */
        ENTRANCE,
        /** Removes cover. */
        COVER,
        /** Clears rough ground. */
        ROUGH,
        /** Removes a barrier's cells. */
        BARRIER,
        /** Puts cover across a loop. */
        BLOCK
    }

    /** Copies the list. */
    public MapEdit {
        cells = List.copyOf(cells);
    }

    /** Returns a room with the edit made. A new entrance is as strong as the others are on average. */
    public Scenario applyTo(Scenario room) {
        Grid.Builder grid = room.grid().toBuilder();
        cells.forEach(cell -> grid.set(cell.x(), cell.y(), kind == Kind.BLOCK ? Tile.COVER : Tile.FLOOR));
        List<Entrance> entrances = new ArrayList<>(room.entrances());
        if (kind == Kind.ENTRANCE) {
            entrances.add(new Entrance(
                    "",
                    cells,
                    room.openEntrances().stream()
                            .mapToDouble(Entrance::strength)
                            .average()
                            .orElse(1)));
        }
        List<Barrier> barriers = new ArrayList<>();
        for (Barrier barrier : room.barriers()) {
            List<Cell> left = barrier.cells().stream()
                    .filter(cell -> !cells.contains(cell))
                    .toList();
            if (!left.isEmpty()) {
                barriers.add(barrier.withCells(left));
            }
        }
        // A guessed start is written down, since an edit could change the guess.
        List<Cell> start = room.playersGround().origin() == PlayersGround.Origin.GUESS
                ? room.playersGround().start()
                : room.start();
        return room.toBuilder()
                .grid(grid.build())
                .entrances(entrances)
                .barriers(barriers)
                .forgetMissingDoors()
                .start(start)
                .build();
    }
}
