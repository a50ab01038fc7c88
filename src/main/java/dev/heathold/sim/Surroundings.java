package dev.heathold.sim;

import org.jspecify.annotations.Nullable;

/** What tactics measure on the map. Each part takes a map's worth of memory, so it is made only if it is used. */
final class Surroundings {
    final Walks walks;
    final FloodCache zombieWalks;

    private final Battlefield field;
    private final LiveKind plain;
    private @Nullable LiveDanger danger;
    private @Nullable WaysOut waysOut;

    Surroundings(Battlefield field, LiveKind plain) {
        this.field = field;
        this.plain = plain;
        walks = new Walks(field);
        zombieWalks = new FloodCache(() -> field.terrain.breachable, () -> field.terrain.gateRevision);
    }

    LiveDanger danger() {
        if (danger == null) {
            danger = new LiveDanger(field, plain);
        }
        return danger;
    }

    WaysOut waysOut() {
        if (waysOut == null) {
            waysOut = new WaysOut(field, danger());
        }
        return waysOut;
    }

    void forgetDanger() {
        if (danger != null) {
            danger.forget();
        }
    }
}
