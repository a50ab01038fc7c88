package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;

/** Each defender keeps its distance by the live danger map, shuns dead ends, and goes back to its post afterwards. */
public class KiteBot extends Tactician {
    private static final double DISTANCE = 3.5;
    private static final double FOR_A_WAY_OUT = 4;
    private static final double PER_CELL_FROM_TEAM = 0.5;

    private final Footwork.Liking liking =
            (defender, cell) -> FOR_A_WAY_OUT * now.view.waysOut(cell) - PER_CELL_FROM_TEAM * fromTeam(defender, cell);

    @Override
    void fight() {
        for (DefenderView defender : now.mine) {
            place(defender);
            intentOf(defender).refills = Magazines.isTimeToRefill(now, defender);
            targets.aim(defender);
        }
    }

    /** Decides whether and where one goes. */
    void place(DefenderView defender) {
        double lead = now.view.lead(defender.at());
        double distance = defender.range() > 0 ? Math.min(DISTANCE, defender.range()) : DISTANCE;
        if (defender.speed() > 0 && lead < distance) {
            intentOf(defender).move(footwork.step(defender, distance, liking), "keeping its distance");
        } else if (lead >= Situation.QUIET && !now.hasTarget(defender) && now.canWalk(defender, defender.post())) {
            intentOf(defender).goTo(defender.post(), "going back to its post");
        } else {
            intentOf(defender).stand("standing its ground");
        }
    }

    /** Returns the mean distance to the others, or to the one that they guard. */
    private double fromTeam(DefenderView defender, Cell cell) {
        DefenderView ward = now.ward();
        return ward == null
                ? now.fromMates(defender, cell)
                : 4 * Math.max(Situation.apart(cell, ward.at()), Situation.apart(defender.post(), ward.at()));
    }

    @Override
    Tactician copy() {
        return new KiteBot();
    }
}
