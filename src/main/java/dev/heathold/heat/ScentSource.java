package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Entrance;

/** A target or a decoy that was added to a {@link Scent}. A change shows after the scent's next tick. */
public final class ScentSource {
    enum Kind {
        DIFFUSING,
        IN_REACH,
        DECOY,
        NOISE
    }

    private final FlatGrid grid;
    final Kind kind;
    int index;
    double strength = 1;
    double reach;
    boolean removed;

    // Only a noise fades.
    int ticks = 1;
    int ticksLeft = 1;

    ScentSource(FlatGrid grid, Kind kind) {
        this.grid = grid;
        this.kind = kind;
    }

    /**
     * Puts it on another cell.
     *
     * @throws IllegalArgumentException if the cell is off the map
     */
    public void moveTo(Cell cell) {
        index = grid.checkedIndex(cell);
    }

    /** Changes its strength: above 0, up to 1,000,000. A decoy's counts only against other decoys. */
    public void setStrength(double newStrength) {
        if (!(newStrength > 0 && newStrength <= Entrance.MAX_STRENGTH)) {
            throw new IllegalArgumentException(
                    "strength must be above 0 and at most " + Entrance.MAX_STRENGTH + ", not " + newStrength + ".");
        }
        strength = newStrength;
    }

    /** Takes it away for good. Scent that has diffused from it lingers. */
    public void remove() {
        removed = true;
    }
}
