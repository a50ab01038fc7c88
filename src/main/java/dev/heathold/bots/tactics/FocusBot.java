package dev.heathold.bots.tactics;

import dev.heathold.bots.Bot;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import java.util.ArrayList;
import java.util.List;

/** Stands, shares out targets by threat, and refills when it is quiet. It leaves its post only for a pool or a supply. */
public final class FocusBot implements Bot {
    @Override
    public List<Order> play(SiegeView view) {
        Situation now = new Situation(view);
        Targets targets = new Targets(now);
        List<Order> orders = new ArrayList<>();
        for (DefenderView defender : now.mine) {
            orders.add(
                    Magazines.isTimeToRefill(now, defender)
                            ? Order.refill(defender.id()).because("refilling while it is quiet")
                            : targets.aim(
                                    defender,
                                    !now.hasTarget(defender) && now.canWalk(defender, defender.post())
                                            ? Order.goTo(defender.id(), defender.post())
                                                    .because("going back to its post")
                                            : Order.stand(defender.id()).because("holding its post")));
        }
        return Needs.before(now, orders);
    }
}
