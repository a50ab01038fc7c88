package dev.heathold.bots;

import dev.heathold.grid.Cell;
import java.util.Optional;

/**
 * What a squad is about for the next few ticks.
 *
 * @param refuge where to fall back to; empty to leave that to the squad
 * @param distance how far to keep from the zombies, as a multiple of the usual. At 0 all stand and fight
 * @param boldness how near to zombies to revive a team-mate, as a multiple of the usual. At 0 nobody does
 */
record Plan(Optional<Cell> refuge, double distance, double boldness) {
    static final Plan USUAL = new Plan(Optional.empty(), 1, 1);
}
