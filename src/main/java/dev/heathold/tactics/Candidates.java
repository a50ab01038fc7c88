package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.FlatFields;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The cells worth scoring: walkable, no entrance or barrier, reached by some entrance, and inside {@code within}. */
@Internal
public final class Candidates {
    private final FlatGrid grid;
    private final Field distance;
    private final BitSet cells;
    private final int count;
    private int sealed;

    /** Takes the walking distance from the nearest entrance. */
    Candidates(Scenario scenario, FlatGrid grid, Field distance) {
        this.grid = grid;
        this.distance = distance;
        cells = new BitSet(grid.indexCount());
        for (Rect area : scenario.within().isEmpty() ? List.of(scenario.grid().bounds()) : scenario.within()) {
            grid.mark(area, cells);
        }
        takenIn(scenario).forEach(cell -> cells.clear(grid.index(cell)));
        for (int index = next(0); index >= 0; index = next(index + 1)) {
            if (Double.isNaN(FlatFields.at(distance, index))) {
                cells.clear(index);
                sealed += grid.isWalkableAt(index) ? 1 : 0;
            }
        }
        count = cells.cardinality();
    }

    /** Returns the walkable cells on which no defender may start. */
    static List<Cell> takenIn(Scenario scenario) {
        List<Cell> taken = new ArrayList<>(scenario.entranceCells());
        scenario.barriers().forEach(barrier -> taken.addAll(barrier.cells()));
        return taken;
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
        for (int place = 0; place < indices.length; place++) {
            index = next(index + 1);
            indices[place] = index;
        }
        return indices;
    }

    /** Returns how many walkable cells are left out because no entrance reaches them. */
    public int sealedCount() {
        return sealed;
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
        } else if (Double.isNaN(distance.get(cell))) {
            return Optional.of("it is sealed: no entrance can reach it, so it is safe for a trivial reason");
        }
        return Optional.of("it is outside the area to hold (scoring.within)");
    }
}
