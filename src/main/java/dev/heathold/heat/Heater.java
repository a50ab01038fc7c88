package dev.heathold.heat;

import dev.heathold.scenario.Entrance;
import java.util.List;

/** One model on one grid, with its scratch memory, which it keeps from call to call. */
interface Heater {
    /** Writes the entrances' heat into a flat array of zeros. */
    void heat(List<Entrance> entrances, double[] field);
}
