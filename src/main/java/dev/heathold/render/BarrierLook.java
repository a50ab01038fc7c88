package dev.heathold.render;

import dev.heathold.scenario.Barrier;

/** All that a map shows of a barrier's settings. */
public record BarrierLook(boolean breakable, boolean seeThrough, boolean door, boolean gate, boolean window) {
    public static BarrierLook of(Barrier barrier) {
        return new BarrierLook(
                barrier.get(Barrier.HEALTH) > 0,
                barrier.get(Barrier.SEE_THROUGH),
                barrier.letsDefendersThrough(),
                barrier.get(Barrier.OPENS_AT_WAVE) > 0,
                barrier.get(Barrier.WINDOW));
    }

    /** Returns what a key calls it. */
    public String label() {
        return (breakable ? "" : "unbreakable ")
                + (seeThrough ? "see-through " : "")
                + (window ? "window" : door && gate ? "door and gate" : door ? "door" : gate ? "gate" : "barrier");
    }

    public int colour() {
        return breakable ? Colours.BARRIER : Colours.STEEL;
    }
}
