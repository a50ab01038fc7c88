package dev.heathold.heat;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.kernel.Reach;
import dev.heathold.heat.diffusion.Sources;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;

/**
 * The sources that were added to a scent, and the pull of those with a reach. Diffused scent falls up to eightfold a
 * cell, so no strength would carry far. A pull falls with walking distance instead, and is there at once.
 */
final class Lures {
    private final FlatGrid grid;
    private final Flood flood;
    private final double[] pull;
    private final IntList pulled = new IntList();
    private final List<ScentSource> sources = new ArrayList<>();
    private final ArrayDeque<ScentSource> spareNoises = new ArrayDeque<>();

    /** No scent but a decoy's is above this. It never falls, since a target's scent outlasts the target. */
    private double ceiling = 1;

    Lures(FlatGrid grid) {
        this.grid = grid;
        flood = new Flood(grid);
        pull = new double[grid.indexCount()];
    }

    ScentSource add(ScentSource.Kind kind, Cell cell, double strength, double reach) {
        boolean reused = kind == ScentSource.Kind.NOISE && !spareNoises.isEmpty();
        ScentSource source = reused ? spareNoises.pop() : new ScentSource(grid, kind);
        source.moveTo(cell);
        source.setStrength(strength);
        source.reach = Reach.checked("reach", reach);
        source.removed = false;
        sources.add(source);
        return source;
    }

    /** Ends every noise and every pull. Targets and decoys stay. */
    void clear() {
        for (int i = 0; i < sources.size(); i++) {
            sources.get(i).removed |= sources.get(i).kind == ScentSource.Kind.NOISE;
        }
        clearPull();
        ceiling = 1;
    }

    double at(int index) {
        return pull[index];
    }

    /** Lays every pull for the coming tick, and lists the targets whose scent diffuses. */
    void tick(Sources diffusing) {
        dropRemoved();
        clearPull();
        for (int i = 0; i < sources.size(); i++) {
            ScentSource source = sources.get(i);
            ceiling = Math.max(ceiling, source.kind == ScentSource.Kind.DECOY ? 0 : source.strength);
        }
        for (int i = 0; i < sources.size(); i++) {
            ScentSource source = sources.get(i);
            switch (source.kind) {
                case DIFFUSING -> {
                    if (grid.isWalkableAt(source.index)) {
                        diffusing.addCell(source.index);
                        diffusing.endSource(source.strength);
                    }
                }
                case IN_REACH -> lay(source, 0, source.strength);
                case DECOY -> lay(source, ceiling, ceiling * source.strength);
                case NOISE -> {
                    lay(source, 0, source.strength * source.ticksLeft / source.ticks);
                    source.removed = --source.ticksLeft == 0;
                }
            }
        }
    }

    private void dropRemoved() {
        for (int i = sources.size() - 1; i >= 0; i--) {
            if (sources.get(i).removed) {
                ScentSource gone = sources.remove(i);
                if (gone.kind == ScentSource.Kind.NOISE) {
                    spareNoises.push(gone);
                }
            }
        }
    }

    private void clearPull() {
        for (int i = 0; i < pulled.size(); i++) {
            pull[pulled.get(i)] = 0;
        }
        pulled.clear();
    }

    private void lay(ScentSource source, double base, double peak) {
        flood.clear();
        flood.addBody(source.index);
        flood.settleUpTo(source.reach);
        for (int i = 0; i < flood.settledCount(); i++) {
            int index = flood.settledAt(i);
            double walk = Flood.toCells(flood.lengthTo(index));
            if (walk <= source.reach) {
                if (pull[index] == 0) {
                    pulled.add(index);
                }
                pull[index] = Math.max(pull[index], base + peak / (1 + walk));
            }
        }
    }
}
