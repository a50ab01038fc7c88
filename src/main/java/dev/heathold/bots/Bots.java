package dev.heathold.bots;

import dev.heathold.scenario.Tactic;
import java.util.List;

/** The built-in tactics that are bots. */
public final class Bots {
    private Bots() {}

    /**
     * Returns a new bot that plays a tactic.
     *
     * @throws IllegalArgumentException for {@code fallback}, which is part of the simulation
     */
    public static Bot of(Tactic tactic) {
        return switch (tactic) {
            case HOLD -> view -> List.of();
            case FOCUS -> new FocusBot();
            case KITE -> new KiteBot();
            case SQUAD -> new SquadBot();
            case PLANNER -> new PlannerBot();
            case FALLBACK -> throw new IllegalArgumentException("fallback is no bot.");
        };
    }
}
