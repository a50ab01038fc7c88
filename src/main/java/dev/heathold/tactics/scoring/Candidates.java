package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Openings;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The cells worth scoring: on the players' ground, no entrance or barrier, reached by some entrance, and inside {@code within}. */
public final class Candidates {
    private final FlatGrid grid;
    private final Nearest nearest;
    private final BitSet cells;
    private final int count;
    private final int sealed;

    Candidates(Scenario scenario, FlatGrid grid, Nearest nearest) {
        this.grid = grid;
        this.nearest = nearest;
        cells = new BitSet(grid.indexCount());
        for (Rect area : scenario.within().isEmpty() ? List.of(scenario.grid().bounds()) : scenario.within()) {
            grid.mark(area, cells);
        }
        takenIn(scenario).forEach(cell -> cells.clear(grid.index(cell)));
        BitSet ground = Connectivity.groundOf(scenario).orElse(cells);
        BitSet cutOff = (BitSet) cells.clone();
        cutOff.and(nearest.cutOff);
        cutOff.and(ground);
        cells.and(nearest.reached);
        cells.and(ground);
        sealed = cutOff.cardinality();
        count = cells.cardinality();
    }

    /** Returns a new set of their indices. */
    BitSet toSet() {
        return (BitSet) cells.clone();
    }

    /** Returns the walkable cells on which no defender may start. */
    static List<Cell> takenIn(Scenario scenario) {
        List<Cell> taken = new ArrayList<>(scenario.entranceCells());
        scenario.barriers().forEach(barrier -> taken.addAll(barrier.cells()));
        return taken;
    }

    /** Returns the cells that only one of two has. */
    BitSet differencesFrom(Candidates other) {
        BitSet different = toSet();
        different.xor(other.cells);
        return different;
    }

    public boolean contains(int index) {
        return cells.get(index);
    }

    public boolean contains(Cell cell) {
        return grid.contains(cell) && contains(grid.index(cell));
    }

    /** Returns the first candidate's index from this one on, or -1. */
    public int next(int index) {
        return cells.nextSetBit(index);
    }

    public int count() {
        return count;
    }

    /** Returns their indices in reading order. */
    public int[] toArray() {
        int[] indices = new int[count];
        int index = -1;
        for (int i = 0; i < indices.length; i++) {
            index = next(index + 1);
            indices[i] = index;
        }
        return indices;
    }

    /** Returns how many of the players' cells are left out because no entrance reaches them. */
    public int sealedCount() {
        return sealed;
    }

    /** Says why a room that has no candidate has none. */
    public static String whyNone(Scenario room) {
        int first = room.entrances().stream()
                .mapToInt(room.openings()::waveOf)
                .min()
                .orElse(Openings.NEVER);
        if (first > 1 && first < Openings.NEVER) {
            return "no entrance is open until wave " + first;
        }
        List<Cell> start = room.playersGround().start();
        int reached = room.openings().stages().stream()
                .filter(wave -> !Connectivity.leadingTo(start, Connectivity.forZombies(room, wave), room)
                        .isEmpty())
                .findFirst()
                .orElse(1);
        return reached > room.wave()
                ? "no entrance leads to the players until a gate opens in wave " + reached
                : "no entrance reaches a free cell "
                        + (room.within().isEmpty() ? "of the players' ground" : "in the area to hold");
    }

    /** Says why a cell of the scenario is no candidate, if it isn't. */
    public Optional<String> objectionTo(Cell cell, Scenario scenario) {
        Tile tile = scenario.grid().tile(cell);
        if (!grid.contains(cell)) {
            return Optional.of("it is off the map");
        } else if (contains(cell)) {
            return Optional.empty();
        } else if (!tile.isWalkable()) {
            return Optional.of("it is a " + tile.label() + " cell, where nobody can stand");
        } else if (scenario.entranceCells().contains(cell)) {
            return Optional.of("it is an entrance, where a defender can't stand");
        } else if (takenIn(scenario).contains(cell)) {
            return Optional.of("it is a barrier, where a defender can't start");
        } else if (!scenario.playersGround().contains(cell)) {
            return Optional.of(
                    scenario.playersGround().containsInTheEnd(cell)
                            ? "players can't get there until a gate opens"
                            : "it is off the players' ground: they can't walk there from the start");
        } else if (!nearest.reaches(grid.index(cell))) {
            return Optional.of("it is sealed off from every entrance, so it is safe for a trivial reason");
        }
        return Optional.of("it is outside the area to hold (scoring.within)");
    }
}
