package dev.heathold.analysis;

import dev.heathold.grid.Internal;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import java.util.List;

/** Two rooms besieged on the same seeds. */
@Internal
public record PairedSieges(Batch first, Batch second) {
    /** Returns how many waves more the second room held. */
    public Estimate waves() {
        return second.wavesOver(first);
    }

    public Estimate ticks() {
        return second.gainOver(first);
    }

    public int runs() {
        return first.runs().size();
    }

    /** Returns whether the interval leaves out "no difference". */
    public boolean isDecided() {
        return runs() > 1 && (waves().low() > 0 || waves().high() < 0);
    }

    public Timeouts timeouts() {
        return Timeouts.of(List.of(first.measure(), second.measure()));
    }
}
