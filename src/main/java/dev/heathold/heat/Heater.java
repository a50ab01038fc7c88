package dev.heathold.heat;

import dev.heathold.heat.diffusion.Sources;

/** One model on one grid, with its scratch memory, which it keeps from call to call. */
interface Heater {
    /** Writes the sources' heat into a flat array of zeros. */
    void heat(Sources sources, double[] field);

    /** Takes note that a cell's tile has changed, if it keeps anything that depends on that. */
    default void edited(int index) {}
}
