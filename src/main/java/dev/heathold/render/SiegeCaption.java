package dev.heathold.render;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.words.Units;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;

/** Says in a line how a siege stands, in the player and in films. */
public final class SiegeCaption {
    private SiegeCaption() {}

    /** As in "wave 3, 5 zombies, 12 waiting, 40 kills". */
    public static String status(Frame frame) {
        return "wave " + frame.waves() + ", " + Figures.count(frame.zombies().size(), "zombie") + ", "
                + (frame.waiting() > 0 ? frame.waiting() + " waiting, " : "") + Figures.count(frame.kills(), "kill");
    }

    /** As in "overrun: held 11.42 waves". */
    public static String outcome(Frame last, Result result) {
        return outcome(result.outcome()) + (result.outcome().isCutShort() ? ": held at least " : ": held ")
                + Figures.fixed(last.wavesHeld(), 2) + " waves";
    }

    public static String outcome(Outcome outcome) {
        return outcome == Outcome.NEVER_OVERRUN ? "never overrun" : outcome.key();
    }

    /** As in "tick 62", or "12.4 s" where the room has a scale. */
    public static String clock(Scenario room, int ticks) {
        return Units.of(room).secondsPerTick() > 0 ? Units.of(room).timeInWords(ticks) : "tick " + ticks;
    }

    /** As in "tick 62 of 900", or "12.4 s of 180 s". */
    public static String clock(Scenario room, int ticks, int length) {
        Units units = Units.of(room);
        return clock(room, ticks) + " of " + Figures.fixed(units.time(length), 0)
                + (units.secondsPerTick() > 0 ? " s" : "");
    }
}
