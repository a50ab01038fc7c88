package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;

/** When to refill before running dry. */
final class Magazines {
    /** Below this share, a magazine is about to run dry. */
    private static final double LOW = 0.25;

    /** Nobody gives up shots to refill with a zombie nearer than this. */
    private static final double LEAD_TO_STAGGER = 4;

    /** A hidden zombie is taken to come into sight after this share of its way. */
    private static final double UNTIL_SEEN = 0.25;

    private Magazines() {}

    /**
     * Returns whether it should refill in a fight so that the team won't run dry all at once: nobody else is refilling,
     * most are low, and it is the lowest.
     */
    static boolean isTurnToRefill(Situation now, DefenderView defender) {
        double own = shareLeft(defender);
        if (own > LOW || defender.reserve() == 0) {
            return false;
        }
        int low = 0;
        for (DefenderView mate : now.mine) {
            double share = shareLeft(mate);
            if (mate.isRefilling() || share < own || (share == own && mate.id() < defender.id())) {
                return false;
            }
            low += share <= LOW ? 1 : 0;
        }
        return low > 1
                && 2 * low > now.mine.length
                && now.horde.lead(defender.at(), LEAD_TO_STAGGER) >= LEAD_TO_STAGGER;
    }

    /** Returns the share of a magazine that is left: 1 for one that never runs out. */
    static double shareLeft(DefenderView defender) {
        int magazine = defender.get(Settings.DEFENDER_MAGAZINE);
        return magazine == 0 ? 1 : (double) defender.shots() / magazine;
    }

    /**
     * Returns whether the lull will pay for a refill. Refilling now throws away the share that is left, which is worth
     * that share of a refill's ticks, so no target must be due sooner.
     */
    static boolean isTimeToRefill(Situation now, DefenderView defender) {
        double share = shareLeft(defender);
        if (defender.isRefilling() || share == 1 || defender.reserve() == 0) {
            return false;
        }
        double needed = share * defender.get(Settings.DEFENDER_REFILL);
        Horde horde = now.horde;
        Cell at = defender.at();
        for (int i = 0; i < horde.count; i++) {
            double apart = Math.sqrt(horde.squaredDistance(i, at));
            double walked = needed * horde.speeds[i];
            if (apart - walked <= defender.range() && (apart * UNTIL_SEEN <= walked || horde.isSeenFrom(i, at))) {
                return false;
            }
        }
        return true;
    }
}
