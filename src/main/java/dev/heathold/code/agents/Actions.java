package dev.heathold.code.agents;

import dev.heathold.bots.Action;
import dev.heathold.bots.BarrierView;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Settings;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The numbered actions that an agent has, which of them are legal, and the order that each stands for. */
public final class Actions {
    public static final List<String> NAMES =
            List.of("stand", "N", "W", "E", "S", "NW", "NE", "SW", "SE", "refill", "revive", "repair");

    private static final int STAND = 0;
    private static final int FIRST_MOVE = 1;
    private static final int REFILL = 9;
    private static final int REVIVE = 10;
    private static final int REPAIR = 11;

    private Actions() {}

    /** Returns a bit for each legal action. Standing always is one, even for the fallen. */
    static int legal(SiegeView view, List<DefenderView> team, DefenderView defender) {
        int legal = 1 << STAND;
        if (defender.health() == 0) {
            return legal;
        }
        for (int move = 0; move < 8 && defender.speed() > 0; move++) {
            legal |= view.canMove(defender.at(), FlatGrid.direction(move)) ? 1 << (FIRST_MOVE + move) : 0;
        }
        return legal
                | (canRefill(defender) ? 1 << REFILL : 0)
                | (patientOf(view, team, defender) != null ? 1 << REVIVE : 0)
                | (damageBeside(view, defender) != null ? 1 << REPAIR : 0);
    }

    /** Returns the order for an action. For one that isn't legal, it stands. */
    static Order orderOf(SiegeView view, DefenderView defender, int action) {
        int id = defender.id();
        if (action == REVIVE) {
            DefenderView patient = patientOf(view, view.team(), defender);
            return patient == null ? Order.stand(id) : Order.revive(id, patient.id());
        } else if (action == REPAIR) {
            BarrierView barrier = damageBeside(view, defender);
            return barrier == null ? Order.stand(id) : Order.repair(id, barrier.at());
        } else if (action == REFILL) {
            return canRefill(defender) ? Order.refill(id) : Order.stand(id);
        }
        Direction way = action == STAND ? null : FlatGrid.direction(action - FIRST_MOVE);
        return way != null && defender.speed() > 0 && view.canMove(defender.at(), way)
                ? Order.move(id, way)
                : Order.stand(id);
    }

    /** Returns the action that is nearest to an order. No action picks a target, or refills on the move. */
    static int nearestTo(SiegeView view, DefenderView defender, Order order) {
        if (order.action() == Action.REVIVE) {
            return REVIVE;
        } else if (order.action() == Action.REPAIR) {
            return REPAIR;
        } else if (order.refills()) {
            return REFILL;
        }
        return order.direction()
                .or(() -> order.cell().flatMap(goal -> stepToward(view, defender, goal)))
                .map(way -> FIRST_MOVE + FlatGrid.moveOf(way))
                .orElse(STAND);
    }

    private static Optional<Direction> stepToward(SiegeView view, DefenderView defender, Cell goal) {
        Cell from = defender.at();
        return view.moves(defender).stream()
                .filter(way -> view.walk(from.step(way), goal) < view.walk(from, goal))
                .min(Comparator.comparingDouble(
                        way -> view.walk(from.step(way), goal) + Math.sqrt(from.squaredDistanceTo(from.step(way)))));
    }

    private static boolean canRefill(DefenderView defender) {
        return !defender.isRefilling()
                && defender.reserve() > 0
                && defender.shots() < defender.get(Settings.DEFENDER_MAGAZINE);
    }

    private static @Nullable DefenderView patientOf(SiegeView view, List<DefenderView> team, DefenderView defender) {
        for (DefenderView mate : team) {
            for (int move = 0; move < 8 && mate.isDowned() && defender.get(Settings.DEFENDER_REVIVE) > 0; move++) {
                Direction way = FlatGrid.direction(move);
                if (defender.at().step(way).equals(mate.at()) && view.canMove(defender.at(), way)) {
                    return mate;
                }
            }
        }
        return null;
    }

    private static @Nullable BarrierView damageBeside(SiegeView view, DefenderView defender) {
        for (BarrierView barrier : view.barriers()) {
            if (barrier.at().squaredDistanceTo(defender.at()) == 1
                    && barrier.needsRepair()
                    && defender.get(Settings.DEFENDER_REPAIR) > 0) {
                return barrier;
            }
        }
        return null;
    }
}
