package dev.heathold.bots.tactics;

import dev.heathold.bots.Action;
import dev.heathold.bots.DefenderView;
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

    private static final String WAITING = "keeping out of a pool";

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

    /** Changes the intents that a tactic has given, where a need comes first. Targets and refills stay. */
    static void meet(Situation now) {
        List<Cell> pools = now.view.pools();
        if (!pools.isEmpty() || !now.view.supplies().isEmpty()) {
            Needs needs = new Needs(now, pools);
            for (DefenderView defender : now.mine) {
                if (defender.speed() > 0) {
                    needs.meet(defender, now.intentOf(defender));
                }
            }
        }
    }

    private void meet(DefenderView defender, Intent intent) {
        if (view.burn(defender.at()) > 0) {
            outOfThePool(defender).ifPresent(way -> intent.move(way, "stepping out of a pool"));
        } else {
            if (intent.action != Action.REVIVE) {
                resupply.direct(defender, intent);
            }
            keepDry(defender, intent);
        }
        if (intent.direction != null) {
            taken.add(defender.at().step(intent.direction));
        }
    }

    private Optional<Direction> outOfThePool(DefenderView defender) {
        Map<Cell, Double> shore = new LinkedHashMap<>();
        pools.stream()
                .filter(cell -> Situation.apart(cell, defender.at()) <= NEAR)
                .flatMap(cell -> Stream.of(Direction.values()).map(cell::step))
                .distinct()
                .filter(cell -> view.burn(cell) == 0 && view.isFree(cell) && !taken.contains(cell))
                .forEach(cell -> shore.put(
                        cell,
                        PER_CELL_FROM_TEAM * now.fromMates(defender, cell)
                                - PER_CELL_OF_LEAD * now.horde.lead(cell, ENOUGH_LEAD)));
        return cheapest(
                defender,
                step -> shore.entrySet().stream()
                        .mapToDouble(dry -> view.walk(step, dry.getKey()) + dry.getValue())
                        .min()
                        .orElse(Double.POSITIVE_INFINITY));
    }

    /** One that would walk into a pool goes round it, or waits. */
    private void keepDry(DefenderView defender, Intent intent) {
        Cell goal = intent.action == Action.GO_TO ? intent.cell : null;
        if (intent.direction != null && view.burn(defender.at().step(intent.direction)) > 0) {
            intent.stand(WAITING);
        } else if (goal != null
                && Stream.of(Direction.values())
                        .anyMatch(way -> view.burn(defender.at().step(way)) > 0)) {
            double walk = view.walk(defender.at(), goal);
            cheapest(
                            defender,
                            step -> view.burn(step) == 0 && view.walk(step, goal) < walk
                                    ? view.walk(step, goal)
                                    : Double.POSITIVE_INFINITY)
                    .ifPresentOrElse(way -> intent.move(way, intent.reason), () -> intent.stand(WAITING));
        }
    }

    /** Returns the free move whose length and whose cell's cost add up to least, if any is finite. */
    private Optional<Direction> cheapest(DefenderView defender, ToDoubleFunction<Cell> costOf) {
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
        return Optional.ofNullable(best);
    }
}
