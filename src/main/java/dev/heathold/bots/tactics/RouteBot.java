package dev.heathold.bots.tactics;

import dev.heathold.bots.Bot;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Waypoint;
import java.util.List;

/** Walks one defender to each stop of a route, waits and shoots there, and holds at the last. */
public final class RouteBot implements Bot {
    private final List<Waypoint> route;
    private int stop;
    private int waited;

    public RouteBot(List<Waypoint> route) {
        this.route = route;
    }

    @Override
    public List<Order> play(SiegeView view) {
        return List.of(orderFor(view.mine().get(0), view).because("following its route"));
    }

    private Order orderFor(DefenderView defender, SiegeView view) {
        for (; stop < route.size(); stop++, waited = 0) {
            Cell to = route.get(stop).to();
            double walk = view.walk(defender.at(), to);
            // It waits out a stop that it can't reach where it stands.
            if (walk > 0 && Double.isFinite(walk)) {
                return Order.goTo(defender.id(), to);
            } else if (waited++ < route.get(stop).waitTicks()) {
                break;
            }
        }
        return Order.stand(defender.id());
    }
}
