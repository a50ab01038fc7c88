package dev.heathold.bots;

import java.util.ArrayList;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.List;
import java.util.Optional;
import dev.heathold.scenario.Settings;
/** One tick's orders for a squad. */
final class SquadTurn {
    /** One that is within this of being pressed itself falls back with one that is. */
    private static final double FOLLOW = 2;

    /** With no zombie in sight or within this walk, it is safe to go somewhere. */
    private static final double QUIET = 7;

    /** Those that cover a worker, or share the front, stay this near. */
    private static final double NEAR = 2;

    // What a cell is worth, in cells of distance from the zombies.
    private static final double PER_CELL_TO_REFUGE = 0.6;
    private static final double PER_CELL_FROM_TEAM = 0.25;
    private static final double PER_CELL_OUT_OF_RANGE = 1;
    private static final double PER_CELL_OFF_POST = 2;

    private final Situation now;
    private final Plan plan;
    private final Footwork footwork;
    private final double[] distances;
    private final double[] leads;
    private boolean pressed;
    private boolean quiet = true;

    SquadTurn(Situation now, Plan plan) {
        this.now = now;
        this.plan = plan;
        footwork = new Footwork(now);
        distances = new double[now.mine.size()];
        leads = new double[distances.length];
        for (int place = 0; place < leads.length; place++) {
            DefenderView defender = now.mine.get(place);
            leads[place] = now.lead(defender.at(), SiegeView.HORIZON);
            distances[place] = leads[place] < SiegeView.HORIZON ? plan.distance() * Screen.distanceFor(now, defender) : 0;
            pressed |= leads[place] < distances[place];
            quiet &= leads[place] >= QUIET;
        }
    }

    boolean isPressed() {
        return pressed;
    }

    /** Where the front or the refuge is home, each has its own post there. */
    List<Order> orders(Cell home, Cell front, Cell refuge) {
        Optional<Errands.Errand> errand = Errands.revival(now, plan.boldness()).or(() -> quiet ? Errands.repair(now, front) : Optional.empty());
        Targets targets = new Targets(now);
        List<Order> orders = new ArrayList<>(leads.length);
        for (int place = 0; place < leads.length; place++) {
            DefenderView defender = now.mine.get(place);
            Order order;
            if (errand.isPresent() && errand.get().worker().id() == defender.id()) {
                order = errand.get().order();
            } else if (defender.speed() == 0) {
                order = Order.stand(defender.id()).because("standing its ground");
            } else if (pressed && leads[place] < distances[place] + FOLLOW) {
                order = fallBack(defender, distances[place], errand.map(Errands.Errand::at).orElse(refuge.equals(home) ? defender.post() : refuge));
            } else if (now.hasTarget(defender)) {
                order = Order.stand(defender.id()).because(errand.isPresent() ? "covering a team-mate" : "it has a clear shot");
            } else if (errand.isPresent()) {
                order = goNear(defender, errand.get().at(), NEAR, "going to cover a team-mate", "covering a team-mate");
            } else if (!quiet) {
                order = lookForAShot(defender, distances[place]);
            } else if (front.equals(home) || defender.get(Settings.DEFENDER_VITAL)) {
                order = goNear(defender, defender.post(), 0, "going back to its post", "waiting at its post");
            } else {
                order = goNear(defender, front, 0, "moving up to the front", "waiting at the front");
            }
            boolean refills = Magazines.isTimeToRefill(now, defender) || Magazines.isTurnToRefill(now, defender);
            orders.add(refills ? order.refilling() : targets.aim(defender, order));
        }
        return orders;
    }

    private Order fallBack(DefenderView defender, double distance, Cell goal) {
        boolean hasAWay = Double.isFinite(now.view.walk(defender.at(), goal));
        double pull = now.ward().isPresent() ? PER_CELL_OFF_POST : PER_CELL_TO_REFUGE;
        Order order = footwork.step(defender, distance, cell -> (hasAWay ? -pull * now.view.walk(cell, goal) : 0) - PER_CELL_FROM_TEAM * now.fromMates(defender, cell));
        boolean isHurt = 2 * defender.health() <= defender.fullHealth();
        return order.because(order.action() == Action.STAND ? "holding the line" : isHurt ? "hurt, so getting behind the others" : "falling back with the team");
    }

    /** One whose range is short goes out to meet a zombie that is nearly on the team. */
    private Order lookForAShot(DefenderView defender, double distance) {
        double reach = defender.range() + 2 * FOLLOW;
        boolean closesIn = defender.range() > 0 && pressed && reach < SiegeView.HORIZON;
        return footwork.step(defender, distance, cell -> (closesIn ? -PER_CELL_OUT_OF_RANGE * Math.max(defender.range(), now.lead(cell, reach)) : 0) - PER_CELL_FROM_TEAM * now.fromMates(defender, cell))
                .because(closesIn ? "screening the others" : "looking for a shot");
    }

    /** It has arrived once it is near enough, or a team-mate has each cell that is nearer. */
    private Order goNear(DefenderView defender, Cell goal, double nearEnough, String going, String arrived) {
        double walk = now.view.walk(defender.at(), goal);
        boolean goes = walk > nearEnough && Double.isFinite(walk);
        if (goes && walk < 2 * NEAR) {
            goes = false;
            for (Direction way : now.view.moves(defender)) {
                goes |= now.view.walk(defender.at().step(way), goal) < walk;
            }
        }
        return goes ? Order.goTo(defender.id(), goal).because(going) : Order.stand(defender.id()).because(arrived);
    }
}
