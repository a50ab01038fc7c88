package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/** The cells worth scoring: walkable, no entrance, reached by some entrance, and inside {@code within}. */
@Internal
public final class Candidates {
    private final Scenario scenario;
    private final Field distance;
    private final BitSet cells;
    private int sealed;

    /** Takes the walking distance from the nearest entrance. */
    public Candidates(Scenario scenario, Field distance) {
        this.scenario = scenario;
        this.distance = distance;
        Grid grid = scenario.grid();
        cells = new BitSet(grid.indexCount());
        for (Rect area : scenario.within().isEmpty() ? List.of(grid.bounds()) : scenario.within()) {
            grid.mark(area, cells);
        }
        for (int index = next(0); index >= 0; index = next(index + 1)) {
            double walk = distance.at(index);
            if (!(walk > 0)) {
                cells.clear(index);
                sealed += grid.isWalkableAt(index) && Double.isNaN(walk) ? 1 : 0;
            }
        }
    }

    public boolean contains(int index) {
        return cells.get(index);
    }

    /** Returns the first candidate's index from this one on, or -1. */
    public int next(int index) {
        return cells.nextSetBit(index);
    }

    public int count() {
        return cells.cardinality();
    }

    /** Returns their indices in reading order. */
    public int[] toArray() {
        int[] indices = new int[count()];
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

    /** Says why a cell is no candidate, if it isn't. */
    public Optional<String> objectionTo(Cell cell) {
        Grid grid = scenario.grid();
        if (!grid.contains(cell)) {
            return Optional.of("it is off the map");
        } else if (contains(grid.index(cell))) {
            return Optional.empty();
        } else if (!grid.tile(cell).isWalkable()) {
            return Optional.of("it is a " + grid.tile(cell).label() + " cell, where nobody can stand");
        } else if (Double.isNaN(distance.get(cell))) {
            return Optional.of("it is sealed: no entrance can reach it, so it is safe for a trivial reason");
        } else if (distance.get(cell) == 0) {
            return Optional.of("it is an entrance, where a defender can't stand");
        }
        return Optional.of("it is outside the area to hold (scoring.within)");
    }
}
