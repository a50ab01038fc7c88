package dev.heathold.bots;

import dev.heathold.bots.tactics.FallbackBot;
import dev.heathold.bots.tactics.FocusBot;
import dev.heathold.bots.tactics.HoldBot;
import dev.heathold.bots.tactics.KiteBot;
import dev.heathold.bots.tactics.PlannerBot;
import dev.heathold.bots.tactics.SquadBot;
import dev.heathold.bots.tactics.TrainBot;
import dev.heathold.scenario.Tactic;

/** The built-in tactics. */
public final class Bots {
    private Bots() {}

    /** Returns a new bot that plays a tactic. */
    public static Bot of(Tactic tactic) {
        return switch (tactic) {
            case HOLD -> new HoldBot();
            case FOCUS -> new FocusBot();
            case KITE -> new KiteBot();
            case SQUAD -> new SquadBot();
            case PLANNER -> new PlannerBot();
            case TRAIN -> new TrainBot(null);
            case FALLBACK -> new FallbackBot();
        };
    }
}
