package dev.heathold.heat;

import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Settings;
import java.util.Arrays;

/** The openness-weighted BFS: a cell's open neighbours share its heat, so heat lingers where space is narrow. */
final class OpennessSpread implements Spread {
    private final Grid grid;
    private final double cutoff;
    private final double[] divisorByOpenness = new double[9];
    private final IntList reached = new IntList();

    /** Above 0, a cell's heat. Below 0, minus the best offer that it has had from the layer being spread. */
    private final double[] heat;

    OpennessSpread(Grid grid, Settings settings) {
        this.grid = grid;
        cutoff = Math.max(Double.MIN_VALUE, settings.get(Settings.OPENNESS_CUTOFF));
        double sharing = settings.get(Settings.OPENNESS_SHARING);
        Arrays.setAll(divisorByOpenness, openness -> StrictMath.pow(openness, sharing));
        heat = new double[grid.indexCount()];
    }

    @Override
    public void heat(Entrance entrance, Patch patch) {
        for (int place = 0; place < entrance.cells().size(); place++) {
            int index = grid.index(entrance.cells().get(place));
            if (heat[index] == 0) {
                heat[index] = entrance.strength();
                reached.add(index);
            }
        }
        int layerStart = 0;
        while (layerStart < reached.size()) {
            int layerEnd = reached.size();
            for (int place = layerStart; place < layerEnd; place++) {
                offerToNeighbours(reached.get(place));
            }
            for (int place = layerEnd; place < reached.size(); place++) {
                heat[reached.get(place)] *= -1;
            }
            layerStart = layerEnd;
        }
        for (int place = 0; place < reached.size(); place++) {
            patch.add(reached.get(place), heat[reached.get(place)]);
            heat[reached.get(place)] = 0;
        }
        reached.clear();
    }

    private void offerToNeighbours(int index) {
        int moves = grid.movesAt(index);
        double offer = heat[index] / divisorByOpenness[Integer.bitCount(moves)];
        if (offer < cutoff) {
            return;
        }
        for (; moves != 0; moves &= moves - 1) {
            int neighbour = index + grid.step(Integer.numberOfTrailingZeros(moves));
            if (heat[neighbour] == 0) {
                reached.add(neighbour);
            }
            if (heat[neighbour] <= 0) {
                heat[neighbour] = Math.min(heat[neighbour], -offer);
            }
        }
    }
}
