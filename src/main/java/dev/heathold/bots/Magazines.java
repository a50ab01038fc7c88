package dev.heathold.bots;

import dev.heathold.scenario.Settings;

/** When to refill before running dry. */
final class Magazines {
    private Magazines() {}

    /** Returns the share of a magazine that is left: 1 for one that never runs out. */
    static double shareLeft(DefenderView defender) {
        int magazine = defender.get(Settings.DEFENDER_MAGAZINE);
        return magazine == 0 ? 1 : (double) defender.shots() / magazine;
    }

    /** Returns whether it has nothing to shoot, and either little left or time enough before a zombie comes near. */
    static boolean isTimeToRefill(Situation now, DefenderView defender) {
        if (defender.isRefilling() || shareLeft(defender) == 1 || now.hasTarget(defender)) {
            return false;
        }
        double needed = defender.get(Settings.DEFENDER_REFILL) * now.paceAt(defender.at()) * shareLeft(defender);
        double lead = Math.min(SiegeView.HORIZON, needed + Situation.BITE_REACH);
        return now.lead(defender.at(), lead) >= lead;
    }
}
