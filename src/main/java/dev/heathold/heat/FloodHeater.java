package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Combine;
import dev.heathold.scenario.Settings;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Floods from each source alone, several at once, and then combines their fields. */
final class FloodHeater implements Heater {
    /** A thread needs a map's worth of scratch memory, which only pays once it has this many sources to flood. */
    private static final int SOURCES_PER_THREAD = 4;

    /** Clearing that memory costs as much as flooding one cell in this many, so the floods must come to more too. */
    private static final int CELLS_PER_FLOODED = 16;

    private final Scheduler scheduler;
    private final Combine combine;
    private final KeptPatches kept;
    private final Supplier<Spread> newSpread;
    private final Spread[] spreads;
    private final Scheduler.Task floodOne = this::floodOne;

    // The sources that are being flooded at once, and their patches.
    private final int[] due;
    private final Patch[] patches;
    private Sources sources = new Sources();

    FloodHeater(
            FlatGrid grid,
            Settings settings,
            Scheduler available,
            long bytesToKeep,
            BiFunction<FlatGrid, Settings, Spread> kind) {
        scheduler = available.affording(Flood.bytesFor(grid));
        combine = settings.get(Settings.COMBINE);
        kept = new KeptPatches(grid, bytesToKeep);
        newSpread = () -> kind.apply(grid, settings);
        spreads = new Spread[scheduler.threads()];
        due = new int[scheduler.threads()];
        patches = new Patch[scheduler.threads()];
    }

    @Override
    public void edited(int index) {
        kept.edited(index);
    }

    @Override
    public void heat(Sources next, double[] field) {
        sources = next;
        kept.retainFor(sources);
        int most = Math.max(1, Math.min(scheduler.threads(), sources.count() / SOURCES_PER_THREAD));
        int atOnce = spreads[most - 1] == null ? 1 : most;
        int done = 0;
        while (done < sources.count()) {
            int count = 0;
            int end = done;
            for (; end < sources.count() && count < atOnce; end++) {
                if (kept.find(sources, end) == null) {
                    due[count] = end;
                    patches[count++] = kept.lend();
                }
            }
            scheduler.forEach(count, floodOne);
            // Sums depend on their order, so patches join in the sources' order, whichever finished first.
            for (int slot = 0; done < end; done++) {
                Patch patch = kept.find(sources, done);
                (patch == null ? patches[slot++] : patch).addTo(field, combine);
            }
            for (int slot = 0; slot < count; slot++) {
                atOnce = (long) patches[slot].size() * sources.count() > field.length / CELLS_PER_FLOODED
                        ? most
                        : atOnce;
                kept.takeBack(patches[slot]);
            }
            scheduler.report("Spreading heat", done, sources.count());
        }
    }

    private void floodOne(int worker, int slot) {
        if (spreads[slot] == null) {
            spreads[slot] = newSpread.get();
        }
        patches[slot].startFor(sources, due[slot]);
        spreads[slot].heat(sources, due[slot], patches[slot]);
    }
}
