package dev.heathold.heat;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.scenario.Entrance;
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
    public void heat(Entrance entrance, Patch patch) {
        flood.startFrom(entrance.cells()).settleWithin(reach);
        for (int place = 0; place < flood.settledCount(); place++) {
            int index = flood.settledAt(place);
            patch.add(index, entrance.strength() * Math.max(0, 1 - Flood.toCells(flood.lengthTo(index)) / reach));
        }
    }
}
