package dev.heathold.heat;

import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.scenario.Combine;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;

/** Floods from each entrance alone, several at once, and then combines their fields. */
final class FloodHeater implements Heater {
    /** A thread needs a map's worth of scratch memory, which only pays once it has this many entrances to flood. */
    private static final int ENTRANCES_PER_THREAD = 4;

    private final Crew crew;
    private final Combine combine;
    private final Supplier<Spread> newSpread;
    private final Spread[] spreads;
    private final Patch[] patches;
    private final Crew.Task floodOne = this::floodOne;

    private List<Entrance> entrances = List.of();
    private int done;

    FloodHeater(FlatGrid grid, Settings settings, Crew available, BiFunction<FlatGrid, Settings, Spread> kind) {
        crew = available.affording(Flood.bytesFor(grid));
        combine = settings.get(Settings.COMBINE);
        newSpread = () -> kind.apply(grid, settings);
        spreads = new Spread[crew.threads()];
        patches = new Patch[crew.threads()];
    }

    @Override
    public void heat(List<Entrance> sources, double[] field) {
        entrances = sources;
        int atOnce = Math.max(1, Math.min(crew.threads(), sources.size() / ENTRANCES_PER_THREAD));
        for (done = 0; done < sources.size(); done += atOnce) {
            int count = Math.min(atOnce, sources.size() - done);
            crew.forEach(count, floodOne);
            // Sums depend on their order, so patches join in the file's order, whichever finished first.
            for (int slot = 0; slot < count; slot++) {
                patches[slot].addTo(field, combine);
            }
            crew.report("Spreading heat", (long) done + count, sources.size());
        }
    }

    private void floodOne(int worker, int slot) {
        if (spreads[slot] == null) {
            spreads[slot] = newSpread.get();
            patches[slot] = new Patch();
        }
        patches[slot].clear();
        spreads[slot].heat(entrances.get(done + slot), patches[slot]);
    }
}
