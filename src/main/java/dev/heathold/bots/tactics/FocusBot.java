package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;

/** Stands, shares out targets by threat, and refills when it is quiet. It leaves its post only for a pool or a supply. */
public final class FocusBot extends Tactician {
    @Override
    void fight() {
        for (DefenderView defender : now.mine) {
            Intent intent = intentOf(defender);
            if (Magazines.isTimeToRefill(now, defender)) {
                intent.stand("refilling while it is quiet");
                intent.refills = true;
            } else if (!now.hasTarget(defender) && now.canWalk(defender, defender.post())) {
                intent.goTo(defender.post(), "going back to its post");
            } else {
                intent.stand("holding its post");
            }
            targets.aim(defender);
        }
    }

    @Override
    Tactician copy() {
        return new FocusBot();
    }
}
