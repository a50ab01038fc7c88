package dev.heathold.heat;

import dev.heathold.heat.diffusion.Sources;

/** How one source's heat floods outward. An instance keeps its scratch memory between sources. */
interface Spread {
    /**
     * Adds each cell that a source heats to an empty patch, once. The result depends on no tile but those of these cells
     * and their neighbours.
     */
    void heat(Sources sources, int source, Patch patch);
}
