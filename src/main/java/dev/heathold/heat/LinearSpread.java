package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;

/** The baseline: heat falls in a straight line with walking distance. */
final class LinearSpread implements Spread {
    private final Flood flood;
    private final double reach;

    LinearSpread(FlatGrid grid, Settings settings) {
        flood = new Flood(grid);
        reach = settings.get(Settings.LINEAR_REACH);
    }

    @Override
    public void heat(Sources sources, int source, Patch patch) {
        double strength = sources.strength(source);
        sources.start(flood, source).settleWithin(reach);
        for (int i = 0; i < flood.settledCount(); i++) {
            int index = flood.settledAt(i);
            patch.add(index, strength * Math.max(0, 1 - Flood.toCells(flood.lengthTo(index)) / reach));
        }
    }
}
