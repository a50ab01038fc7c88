package dev.heathold.heat;

import dev.heathold.grid.Field;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Combine;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.function.Function;

/** A model that floods from each entrance alone, several at once, and then combines their fields. */
final class FloodModel implements HeatModel {
    /** A thread needs a map's worth of scratch memory, which only pays once it has this many entrances to flood. */
    private static final int ENTRANCES_PER_THREAD = 4;

    private final Function<Scenario, Spread> newSpread;

    FloodModel(Function<Scenario, Spread> newSpread) {
        this.newSpread = newSpread;
    }

    @Override
    public Field danger(Scenario scenario, Workers workers) {
        List<Entrance> entrances = scenario.entrances();
        Combine combine = scenario.get(Settings.COMBINE);
        int affordable = workers.affording(Flood.bytesFor(scenario.grid())).threads();
        int atOnce = Math.max(1, Math.min(affordable, entrances.size() / ENTRANCES_PER_THREAD));
        Spread[] spreads = new Spread[atOnce];
        Patch[] patches = new Patch[atOnce];
        double[] field = new double[scenario.grid().indexCount()];
        for (int done = 0; done < entrances.size(); done += atOnce) {
            List<Entrance> batch = entrances.subList(done, Math.min(entrances.size(), done + atOnce));
            workers.forEach(batch.size(), (worker, slot) -> {
                if (spreads[slot] == null) {
                    spreads[slot] = newSpread.apply(scenario);
                    patches[slot] = new Patch();
                }
                spreads[slot].heat(batch.get(slot), patches[slot]);
            });
            // Sums depend on their order, so patches join in the file's order, whichever finished first.
            for (int slot = 0; slot < batch.size(); slot++) {
                patches[slot].drainInto(field, combine);
            }
            workers.report("Spreading heat", (long) done + batch.size(), entrances.size());
        }
        return Field.wrap(scenario.grid(), field);
    }
}
