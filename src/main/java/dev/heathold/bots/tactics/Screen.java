package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.scenario.Settings;

/** How far each member keeps from the zombies. The differences put the tough and the short-ranged in front, and turn the wounded back. */
final class Screen {
    private static final double DISTANCE = 2.5;
    /** One whose every step costs a shot gives ground only when it is about to be bitten. */
    private static final double DISTANCE_IF_STEPS_COST_SHOTS = 0.8;

    private static final double TICKS_OF_WARNING = 1.5;

    /** How much farther back is one with no health, or with a range far longer, than the member that leads in that. */
    private static final double FOR_WOUNDS = 2;

    private static final double FOR_RANGE = 2;
    private static final double FOR_REFILLING = 0.5;
    private static final double FOR_THE_VITAL = 3;

    private Screen() {}

    /** Returns whether some members are made to stand in front of others. */
    static boolean isFormed(Situation now) {
        for (DefenderView one : now.mine) {
            if (one.range() != now.mine[0].range() || one.fullHealth() != now.mine[0].fullHealth()) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether it fires on the move, or can make a whole step between two shots. */
    static boolean firesAsItRetreats(DefenderView defender) {
        return defender.get(Settings.DEFENDER_MOVING_ACCURACY) > 0
                || defender.speed() * (defender.get(Settings.DEFENDER_RELOAD) - 1) >= 1;
    }

    static double distanceFor(Situation now, DefenderView defender) {
        int mostHealth = 1;
        double leastRange = Double.POSITIVE_INFINITY;
        for (DefenderView mate : now.mine) {
            if (mate.range() > 0 && !mate.get(Settings.DEFENDER_VITAL)) {
                mostHealth = Math.max(mostHealth, mate.health());
                leastRange = Math.min(leastRange, mate.range());
            }
        }
        double warning = TICKS_OF_WARNING * now.horde.paceAt(defender.at());
        if (defender.range() == 0 || defender.get(Settings.DEFENDER_VITAL)) {
            return DISTANCE + warning + FOR_THE_VITAL;
        }
        double distance = warning + (firesAsItRetreats(defender) ? DISTANCE : DISTANCE_IF_STEPS_COST_SHOTS);
        distance += FOR_RANGE * (1 - leastRange / defender.range()) + (defender.isRefilling() ? FOR_REFILLING : 0);
        return Math.min(distance, defender.range()) + FOR_WOUNDS * (1 - (double) defender.health() / mostHealth);
    }
}
