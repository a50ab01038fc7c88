package dev.heathold.sim;

import dev.heathold.scenario.Waypoint;
import java.util.List;

/** Walks to each stop of a route, waits and shoots there, and holds at the last. */
final class RouteDrill implements Drill {
    private final Battlefield field;
    private final Errand errand;
    private int stop;
    private int waited;

    RouteDrill(Battlefield field, Errand errand) {
        this.field = field;
        this.errand = errand;
    }

    @Override
    public int choose(Guard guard) {
        List<Waypoint> route = guard.defender.route();
        for (; stop < route.size(); stop++) {
            int move = errand.toward(field.grid.index(route.get(stop).to()), guard);
            if (move != STAND || waited++ < route.get(stop).waitTicks()) {
                return move;
            }
            waited = 0;
        }
        return STAND;
    }
}
