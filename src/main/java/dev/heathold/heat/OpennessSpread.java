package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

/** The openness-weighted BFS: a cell's open neighbours share its heat, so heat lingers where space is narrow. */
final class OpennessSpread implements Spread {
    private final FlatGrid grid;
    private final double cutoff;
    private final double[] divisorByOpenness = new double[9];
    private final IntList reached = new IntList();

    /** Above 0, a cell's heat. Below 0, minus the best offer that it has had from the layer being spread. */
    private final double[] heat;

    /** A barrier's cell, which holds its heat back for as many layers as its penalty is long. */
    private record Delayed(long layer, int index) {}

    private final PriorityQueue<Delayed> delayed =
            new PriorityQueue<>(Comparator.comparingLong(Delayed::layer).thenComparingInt(Delayed::index));

    OpennessSpread(FlatGrid grid, Settings settings) {
        this.grid = grid;
        cutoff = Math.max(Double.MIN_VALUE, settings.get(Settings.OPENNESS_CUTOFF));
        double sharing = settings.get(Settings.OPENNESS_SHARING);
        Arrays.setAll(divisorByOpenness, openness -> StrictMath.pow(openness, sharing));
        heat = new double[grid.indexCount()];
    }

    @Override
    public void heat(Sources sources, int source, Patch patch) {
        for (int i = 0; i < sources.cellCount(source); i++) {
            int index = sources.cell(source, i);
            if (heat[index] == 0) {
                heat[index] = sources.strength(source);
                reached.add(index);
            }
        }
        int layerStart = 0;
        for (long layer = 0; layerStart < reached.size() || !delayed.isEmpty(); layer++) {
            int layerEnd = reached.size();
            layer = layerStart == layerEnd ? delayed.element().layer : layer;
            for (int i = layerStart; i < layerEnd; i++) {
                spreadOrDelay(reached.get(i), layer);
            }
            while (!delayed.isEmpty() && delayed.element().layer == layer) {
                offerToNeighbours(delayed.remove().index);
            }
            for (int i = layerEnd; i < reached.size(); i++) {
                heat[reached.get(i)] *= -1;
            }
            layerStart = layerEnd;
        }
        for (int i = 0; i < reached.size(); i++) {
            patch.add(reached.get(i), heat[reached.get(i)]);
            heat[reached.get(i)] = 0;
        }
        reached.clear();
    }

    private void spreadOrDelay(int index, long layer) {
        if (grid.penaltyAt(index) == 0) {
            offerToNeighbours(index);
        } else {
            // It loses what it would in a corridor of that length. At exactly 0 the cell would look unreached.
            double penalty = Flood.toCells(grid.penaltyAt(index));
            heat[index] = Math.max(Double.MIN_VALUE, heat[index] / StrictMath.pow(divisorByOpenness[2], penalty));
            delayed.add(new Delayed(layer + Math.round(penalty), index));
        }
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
