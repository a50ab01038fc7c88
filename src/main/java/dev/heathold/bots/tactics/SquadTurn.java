package dev.heathold.bots.tactics;

import dev.heathold.bots.Action;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One tick's orders for a squad. */
final class SquadTurn {
    /** One that is within this of being pressed itself falls back with one that is. */
    private static final double FOLLOW = 3;

    /** With a zombie this near to the team, one whose range is short steps out to it. */
    private static final double CLOSE = 4;

    /** With no zombie in sight or within this walk, it is safe to go somewhere. */
    private static final double QUIET = 7;

    /** Those that cover a worker stay this near to it. */
    private static final double NEAR = 2;

    // What a cell is worth, in cells of distance from the zombies.
    private static final double PER_CELL_TO_GOAL = 1;
    private static final double PER_CELL_FROM_TEAM = 0.1;
    private static final double PER_CELL_OUT_OF_RANGE = 2;
    private static final double PER_CELL_OFF_POST = 3;

    private final Situation now;
    private final Plan plan;
    private final Footwork footwork;
    private final double[] distances;
    private final double[] leads;
    private double leastLead = SiegeView.HORIZON;
    private boolean pressed;

    SquadTurn(Situation now, Plan plan) {
        this.now = now;
        this.plan = plan;
        footwork = new Footwork(now);
        distances = new double[now.mine.size()];
        leads = new double[distances.length];
        for (int place = 0; place < leads.length; place++) {
            DefenderView defender = now.mine.get(place);
            leads[place] = now.lead(defender.at(), SiegeView.HORIZON);
            distances[place] =
                    leads[place] < SiegeView.HORIZON ? plan.distance() * Screen.distanceFor(now, defender) : 0;
            pressed |= leads[place] < distances[place];
            leastLead = Math.min(leastLead, leads[place]);
        }
    }

    boolean isPressed() {
        return pressed;
    }

    /** Where the front or the refuge is home, each has its own post there. */
    List<Order> orders(Cell home, Cell front, Cell refuge) {
        Errands.Errand errand = Errands.revival(now, plan.boldness())
                .or(() -> leastLead >= QUIET ? Errands.repair(now, front) : Optional.empty())
                .orElse(null);
        Targets targets = new Targets(now);
        List<Order> orders = new ArrayList<>(leads.length);
        for (int place = 0; place < leads.length; place++) {
            DefenderView defender = now.mine.get(place);
            Cell ownRefuge = refuge.equals(home) ? defender.post() : refuge;
            Order order;
            if (errand != null && errand.worker().id() == defender.id()) {
                order = errand.order();
            } else if (defender.speed() == 0) {
                order = Order.stand(defender.id()).because("standing its ground");
            } else if (plan.runs()) {
                order = goNear(defender, ownRefuge, 0, "breaking out", "holding the line");
            } else if (pressed && leads[place] < distances[place] + FOLLOW) {
                order = fallBack(defender, distances[place], errand != null ? errand.at() : ownRefuge);
            } else if (errand != null) {
                order = goNear(
                        defender,
                        errand.at(),
                        coverDistance(defender, errand),
                        "going to cover a team-mate",
                        "covering a team-mate");
            } else {
                order = hold(
                        defender,
                        distances[place],
                        front.equals(home) || defender.get(Settings.DEFENDER_VITAL) ? defender.post() : front);
            }
            boolean refills = Magazines.isTimeToRefill(now, defender) || Magazines.isTurnToRefill(now, defender);
            orders.add(refills ? order.refilling() : targets.aim(defender, order));
        }
        return Needs.before(now, orders);
    }

    private Order fallBack(DefenderView defender, double distance, Cell goal) {
        Order order =
                stepToward(defender, distance, goal, now.ward().isPresent() ? PER_CELL_OFF_POST : PER_CELL_TO_GOAL);
        boolean isHurt = 2 * defender.health() <= defender.fullHealth();
        return order.because(
                order.action() == Action.STAND
                        ? "holding the line"
                        : isHurt ? "hurt, so getting behind the others" : "falling back with the team");
    }

    /** One that is firing, or has the worker well in range, covers it from where it is. */
    private double coverDistance(DefenderView defender, Errands.Errand errand) {
        boolean covers = now.hasTarget(defender)
                || defender.get(Settings.DEFENDER_VITAL)
                || (Situation.apart(defender.at(), errand.at()) <= defender.range() / 2
                        && now.view.sees(defender.at(), errand.at()));
        return covers ? Double.POSITIVE_INFINITY : NEAR;
    }

    /** Gives the order of one that no zombie presses. */
    private Order hold(DefenderView defender, double distance, Cell station) {
        boolean isPost = station.equals(defender.post());
        if (now.hasTarget(defender)) {
            return Order.stand(defender.id()).because("it has a clear shot");
        } else if (leastLead < QUIET) {
            return lookForAShot(defender, distance);
        }
        return isPost
                ? goNear(defender, station, 0, "going back to its post", "waiting at its post")
                : goNear(defender, station, 0, "moving up to the front", "waiting at the front");
    }

    private Order stepToward(DefenderView defender, double distance, Cell goal, double pull) {
        boolean hasAWay = Double.isFinite(now.view.walk(defender.at(), goal));
        return footwork.step(
                defender,
                distance,
                cell -> (hasAWay ? -pull * now.view.walk(cell, goal) : 0)
                        - PER_CELL_FROM_TEAM * now.fromMates(defender, cell));
    }

    /** One whose range is short goes out to meet a zombie that is nearly on the team. */
    private Order lookForAShot(DefenderView defender, double distance) {
        boolean closesIn = defender.range() > 0
                && defender.range() < leastLead + FOLLOW
                && leastLead <= CLOSE
                && !defender.get(Settings.DEFENDER_VITAL);
        return footwork.step(
                        defender,
                        distance,
                        cell -> (closesIn
                                        ? -PER_CELL_OUT_OF_RANGE
                                                * Math.max(defender.range(), now.lead(cell, SiegeView.HORIZON))
                                        : 0)
                                - PER_CELL_FROM_TEAM * now.fromMates(defender, cell))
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
        return goes
                ? Order.goTo(defender.id(), goal).because(going)
                : Order.stand(defender.id()).because(arrived);
    }
}
