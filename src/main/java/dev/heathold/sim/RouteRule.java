package dev.heathold.sim;

import dev.heathold.scenario.Waypoint;
import java.util.List;

/** Walks to each stop of a route, waits and shoots there, and holds at the last. */
final class RouteRule implements TacticRule {
    private final Battlefield field;
    private final Walks walks;
    private int stop;
    private int waited;

    RouteRule(Battlefield field, Walks walks) {
        this.field = field;
        this.walks = walks;
    }

    @Override
    public int choose(LiveDefender defender) {
        List<Waypoint> route = defender.plan.route();
        for (; stop < route.size(); stop++) {
            int move = walks.toward(field.grid.index(route.get(stop).to()), defender);
            if (move != STAND || waited++ < route.get(stop).waitTicks()) {
                return move;
            }
            waited = 0;
        }
        return STAND;
    }
}
