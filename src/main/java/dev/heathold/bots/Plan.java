package dev.heathold.bots;

import dev.heathold.grid.Cell;
import java.util.Optional;
/**
 * What a squad is about for the next few ticks.
 *
 * @param refuge where to fall back to; empty to leave that to the squad
 * @param distance how far to keep from the zombies, as a multiple of the usual. At 0 all stand and fight
 * @param boldness how near to zombies to revive a team-mate, as a multiple of the usual. At 0 nobody does
 * @param sallies whether to wait at the front, rather than at the posts
 */
record Plan(Optional<Cell> refuge, double distance, double boldness, boolean sallies) {
    static final Plan USUAL = new Plan(Optional.empty(), 1, 1, true);

    Plan toward(Cell cell) {
        return new Plan(Optional.of(cell), distance, boldness, sallies);
    }

    Plan keeping(double multiple) {
        return new Plan(refuge, multiple, boldness, sallies);
    }

    Plan daring(double multiple) {
        return new Plan(refuge, distance, multiple, sallies);
    }

    Plan sallying(boolean forward) {
        return new Plan(refuge, distance, boldness, forward);
    }
}
