package dev.heathold.sim;

import dev.heathold.scenario.Tactic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Hands each defender its drill. What a drill needs a map's worth of memory for is made once, and only if used. */
final class Drills {
    /** On a large map, defenders share their floods and redo them, rather than each keeping one. */
    private static final long ERRAND_CELLS = 16L << 20;

    private final Battlefield field;
    private final List<Errand> errands = new ArrayList<>();
    private @Nullable LiveDanger danger;
    private @Nullable WaysOut waysOut;

    Drills(Battlefield field) {
        this.field = field;
    }

    Drill of(Guard guard, Tactic tactic) {
        if (!guard.defender.route().isEmpty()) {
            return new RouteDrill(field, errandOf(guard));
        }
        return switch (tactic) {
            case HOLD -> Drill.HOLD;
            case FALLBACK -> fallback(guard);
        };
    }

    private Drill fallback(Guard guard) {
        if (waysOut == null) {
            waysOut = new WaysOut(field, danger());
        }
        danger().forget();
        return new FallbackDrill(field, danger(), waysOut, errandOf(guard));
    }

    LiveDanger danger() {
        if (danger == null) {
            danger = new LiveDanger(field);
        }
        return danger;
    }

    private Errand errandOf(Guard guard) {
        int slot = (int) (guard.id % Math.max(2, ERRAND_CELLS / field.grid.indexCount()));
        while (errands.size() <= slot) {
            errands.add(new Errand(field));
        }
        return errands.get(slot);
    }
}
