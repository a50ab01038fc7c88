package dev.heathold.bots.tactics;

import dev.heathold.bots.Action;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What comes before any tactic's own orders: getting out of a pool, keeping out of one, and filling up at a supply. */
final class Needs {
    // What a dry cell is worth, in cells of walk to it.
    private static final double PER_CELL_OF_LEAD = 0.3;
    private static final double PER_CELL_FROM_TEAM = 0.15;
    private static final double ENOUGH_LEAD = 4;

    /** Dry ground is looked for this near, in a straight line. */
    private static final double NEAR = 8;

    private final Situation now;
    private final SiegeView view;
    private final List<Cell> pools;
    private final Resupply resupply;

    /** The cells that earlier defenders are about to step on. */
    private final List<Cell> taken = new ArrayList<>();

    private Needs(Situation now, List<Cell> pools) {
        this.now = now;
        this.pools = pools;
        view = now.view;
        resupply = new Resupply(now);
    }

    /** Takes an order for each of a bot's defenders, in their order, and returns those to give. */
    static List<Order> before(Situation now, List<Order> orders) {
        List<Cell> pools = now.view.pools();
        if (pools.isEmpty() && now.view.supplies().isEmpty()) {
            return orders;
        }
        Needs needs = new Needs(now, pools);
        List<Order> given = new ArrayList<>(orders.size());
        for (Order order : orders) {
            DefenderView defender = now.mine.get(given.size());
            given.add(defender.speed() == 0 ? order : needs.orderFor(defender, order));
        }
        return given;
    }

    private Order orderFor(DefenderView defender, Order own) {
        Order order = view.burn(defender.at()) > 0
                ? outOfThePool(defender).orElse(own)
                : keepingDry(
                        defender,
                        own.action() == Action.REVIVE
                                ? own
                                : resupply.orderFor(defender).orElse(own));
        order.direction().map(defender.at()::step).ifPresent(taken::add);
        order = own.refills() ? order.refilling() : order;
        return own.zombie().isPresent() ? order.aimingAt(own.zombie().getAsInt()) : order;
    }

    private Optional<Order> outOfThePool(DefenderView defender) {
        Map<Cell, Double> shore = new LinkedHashMap<>();
        pools.stream()
                .filter(cell -> Situation.apart(cell, defender.at()) <= NEAR)
                .flatMap(cell -> Stream.of(Direction.values()).map(cell::step))
                .distinct()
                .filter(cell -> view.burn(cell) == 0 && view.isFree(cell) && !taken.contains(cell))
                .forEach(cell -> shore.put(
                        cell,
                        PER_CELL_FROM_TEAM * now.fromMates(defender, cell)
                                - PER_CELL_OF_LEAD * now.lead(cell, ENOUGH_LEAD)));
        return cheapest(
                        defender,
                        step -> shore.entrySet().stream()
                                .mapToDouble(dry -> view.walk(step, dry.getKey()) + dry.getValue())
                                .min()
                                .orElse(Double.POSITIVE_INFINITY))
                .map(order -> order.because("stepping out of a pool"));
    }

    /** One that would walk into a pool goes round it, or waits. */
    private Order keepingDry(DefenderView defender, Order order) {
        Order waiting = Order.stand(defender.id()).because("keeping out of a pool");
        if (order.direction()
                .filter(way -> view.burn(defender.at().step(way)) > 0)
                .isPresent()) {
            return waiting;
        } else if (order.action() != Action.GO_TO
                || Stream.of(Direction.values())
                        .allMatch(way -> view.burn(defender.at().step(way)) == 0)) {
            return order;
        }
        Cell goal = order.cell().orElseThrow();
        double walk = view.walk(defender.at(), goal);
        return cheapest(
                        defender,
                        step -> view.burn(step) == 0 && view.walk(step, goal) < walk
                                ? view.walk(step, goal)
                                : Double.POSITIVE_INFINITY)
                .map(move -> move.because(order.reason()))
                .orElse(waiting);
    }

    /** Returns the free move whose length and whose cell's cost add up to least, if any is finite. */
    private Optional<Order> cheapest(DefenderView defender, ToDoubleFunction<Cell> costOf) {
        Direction best = null;
        double least = Double.POSITIVE_INFINITY;
        for (Direction way : view.moves(defender)) {
            Cell step = defender.at().step(way);
            double cost =
                    taken.contains(step) ? least : now.moveLength(defender.at(), step) + costOf.applyAsDouble(step);
            if (cost < least) {
                least = cost;
                best = way;
            }
        }
        return Optional.ofNullable(best).map(way -> Order.move(defender.id(), way));
    }
}
