package dev.heathold.bots.tactics;

import dev.heathold.grid.Cell;
import java.util.Optional;

/**
 * What a squad is about for the next few ticks.
 *
 * @param refuge where to fall back to; empty to leave that to the squad
 * @param distance how far to keep from the zombies, as a multiple of the usual. At 0 all stand and fight
 * @param boldness how near to zombies to revive a team-mate, as a multiple of the usual. At 0 nobody does
 * @param runs whether to make for the refuge at once, whatever that costs in shots and bites
 */
record Plan(Optional<Cell> refuge, double distance, double boldness, boolean runs) {
    static final Plan USUAL = new Plan(Optional.empty(), 1, 1, false);

    static Plan fallingBackTo(Cell cell) {
        return new Plan(Optional.of(cell), 1, 1, false);
    }

    static Plan runningTo(Cell cell) {
        return new Plan(Optional.of(cell), 1, 0, true);
    }

    Plan keeping(double multiple) {
        return new Plan(refuge, multiple, boldness, false);
    }

    Plan daring(double multiple) {
        return new Plan(refuge, distance, multiple, false);
    }
}
