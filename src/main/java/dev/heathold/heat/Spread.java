package dev.heathold.heat;

import dev.heathold.scenario.Entrance;

/** How one entrance's heat floods outward. An instance keeps its scratch memory between entrances. */
interface Spread {
    /** Adds each cell that the entrance heats to an empty patch, once. */
    void heat(Entrance entrance, Patch patch);
}
