package dev.heathold.sim.defenders;

import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;

/** Turns a defender toward its target, where that takes time. */
final class Facing {
    private Facing() {}

    /** Spends a tick on turning, and returns whether none was needed. What is left of a turn is rounded to whole ticks. */
    static boolean turn(LiveDefender defender, LiveZombie target) {
        double wanted = StrictMath.atan2(target.y - defender.y, target.x - defender.x);
        double step = Math.PI / defender.turn;
        double angle =
                Double.isNaN(defender.facing) ? 0 : StrictMath.IEEEremainder(wanted - defender.facing, 2 * Math.PI);
        boolean isOnTarget = Math.abs(angle) <= step / 2;
        defender.facing = Math.abs(angle) <= step ? wanted : defender.facing + (angle < 0 ? -step : step);
        return isOnTarget;
    }
}
