package dev.heathold.bots.tactics;

import dev.heathold.bots.Bot;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Each defender keeps its distance by the live danger map, shuns dead ends, and goes back to its post afterwards. */
public final class KiteBot implements Bot {
    private static final double DISTANCE = 3.5;
    private static final double FOR_A_WAY_OUT = 4;
    private static final double PER_CELL_FROM_TEAM = 0.5;

    /** With no zombie in sight or within this walk, it is safe to go somewhere. */
    private static final double QUIET = 7;

    @Override
    public List<Order> play(SiegeView view) {
        Situation now = new Situation(view);
        Targets targets = new Targets(now);
        Footwork footwork = new Footwork(now);
        List<Order> orders = new ArrayList<>();
        for (DefenderView defender : now.mine) {
            Order order = orderFor(now, defender, footwork);
            orders.add(targets.aim(defender, Magazines.isTimeToRefill(now, defender) ? order.refilling() : order));
        }
        return Needs.before(now, orders);
    }

    private static Order orderFor(Situation now, DefenderView defender, Footwork footwork) {
        double lead = now.view.lead(defender.at());
        double distance = defender.range() > 0 ? Math.min(DISTANCE, defender.range()) : DISTANCE;
        if (defender.speed() > 0 && lead < distance) {
            return footwork.step(
                            defender,
                            distance,
                            cell -> FOR_A_WAY_OUT * now.view.waysOut(cell)
                                    - PER_CELL_FROM_TEAM * fromTeam(now, defender, cell))
                    .because("keeping its distance");
        } else if (lead >= QUIET && !now.hasTarget(defender) && now.canWalk(defender, defender.post())) {
            return Order.goTo(defender.id(), defender.post()).because("going back to its post");
        }
        return Order.stand(defender.id()).because("standing its ground");
    }

    /** Returns the mean distance to the others, or to the one that they guard. */
    private static double fromTeam(Situation now, DefenderView defender, Cell cell) {
        Optional<DefenderView> ward = now.ward();
        if (ward.isPresent()) {
            return 4
                    * Math.max(
                            Situation.apart(cell, ward.get().at()),
                            Situation.apart(defender.post(), ward.get().at()));
        }
        return now.fromMates(defender, cell);
    }
}
