package dev.heathold.sim.defenders;

import dev.heathold.bots.Action;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveBarrier;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import org.jspecify.annotations.Nullable;

/** Says which orders are legal, and carries them out. One was legal when given, but a team-mate may have acted since. */
public record Orders(Battlefield field, Chores chores) {
    /** What {@link #carryOut} gives for a defender that has spent the tick on a repair or a revival. */
    public static final int WORKED = -2;

    /** Returns why a defender that stands can't be given an order, or null if it can. */
    public @Nullable String refusalOf(LiveDefender defender, Order order, @Nullable LiveZombie aim) {
        if (order.refills() && !defender.canStartRefill()) {
            return defender.isRefilling()
                    ? "it is refilling already"
                    : defender.reserve() == 0 ? "it has no shots left to load" : "its magazine is full, or it has none";
        } else if (order.zombie().isPresent() && aim == null) {
            return "that zombie isn't on the map";
        }
        return switch (order.action()) {
            case STAND, REFILL -> null;
            case SHOOT ->
                aim != null && field.targeting.canShoot(defender, aim)
                        ? null
                        : "that zombie is out of sight or out of range";
            case MOVE ->
                ((ground().movesAt(defender.index) >> moveOf(order)) & 1) != 0 ? null : "no move leads that way";
            case GO_TO ->
                Double.isFinite(walk(defender.at(), order.cell().orElseThrow())) ? null : "no walk leads there";
            case REPAIR ->
                repairable(defender, order) != null
                        ? null
                        : defender.repair == 0
                                ? "it can't repair"
                                : "that is no cell straight beside it that needs repair";
            case REVIVE ->
                revivable(defender, order) != null
                        ? null
                        : defender.revive == 0 ? "it can't revive" : "that is no downed team-mate a move away";
        };
    }

    private FlatGrid ground() {
        return field.terrain.forDefenders().flat();
    }

    public @Nullable LiveZombie aimOf(Order order) {
        return order.zombie().isEmpty() ? null : field.zombieOf(order.zombie().getAsInt());
    }

    /** Returns a defender's walk. None ends off limits, or in a standing barrier, not even in a door. */
    public double walk(Cell from, Cell to) {
        if (!field.grid.contains(to) || field.terrain.isOffLimits(field.grid.index(to))) {
            return Double.POSITIVE_INFINITY;
        }
        return from.equals(to)
                ? 0
                : field.grid.isWalkable(to) ? field.terrain.forDefenders().walk(from, to) : Double.POSITIVE_INFINITY;
    }

    /** Does any work that a defender was told to, and returns its move, {@link Actor#NO_MOVE} or {@link #WORKED}. */
    int carryOut(LiveDefender defender) {
        Order order = defender.order;
        defender.heading = order == null || order.action() != Action.MOVE ? Actor.NO_MOVE : moveOf(order);
        if (order == null) {
            return Actor.NO_MOVE;
        } else if (order.refills()) {
            chores.startRefill(defender);
        }
        return switch (order.action()) {
            case STAND, SHOOT, REFILL -> Actor.NO_MOVE;
            case MOVE -> ((field.freeMoves(defender) >> moveOf(order)) & 1) != 0 ? moveOf(order) : Actor.NO_MOVE;
            case GO_TO -> stepToward(order.cell().orElseThrow(), defender);
            case REPAIR -> repair(defender, repairable(defender, order));
            case REVIVE -> revive(defender, revivable(defender, order));
        };
    }

    private int stepToward(Cell goal, LiveDefender defender) {
        double walk = walk(defender.at(), goal);
        if (walk == 0 || Double.isInfinite(walk)) {
            return Actor.NO_MOVE;
        }
        Flood flood = field.terrain.forDefenders().toward(field.grid.index(goal));
        int move = Steps.downhill(flood, defender.index, field.freeMoves(defender));
        defender.heading =
                move == Actor.NO_MOVE ? Steps.downhill(flood, defender.index, ground().movesAt(defender.index)) : move;
        return move;
    }

    private static int moveOf(Order order) {
        return FlatGrid.moveOf(order.direction().orElseThrow());
    }

    private @Nullable LiveBarrier repairable(LiveDefender defender, Order order) {
        Cell cell = order.cell().orElseThrow();
        return chores.repairable(defender, cell.x(), cell.y());
    }

    private @Nullable LiveDefender revivable(LiveDefender defender, Order order) {
        int id = order.mate().orElse(field.team.size());
        return id < field.team.size() && chores.canRevive(defender, field.team.get(id)) ? field.team.get(id) : null;
    }

    private int repair(LiveDefender defender, @Nullable LiveBarrier barrier) {
        if (barrier == null) {
            return Actor.NO_MOVE;
        }
        chores.repair(defender, barrier);
        return WORKED;
    }

    private int revive(LiveDefender defender, @Nullable LiveDefender mate) {
        return mate != null && chores.revive(defender, mate) ? WORKED : Actor.NO_MOVE;
    }
}
