package dev.heathold.sim;

import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import org.jspecify.annotations.Nullable;

/** Carries out the order that a bot gave. It was legal when given, but a team-mate may have acted since. */
record OrderedRule(Battlefield field, Walks walks, Chores chores) implements TacticRule {
    /** Returns whether an order is legal for a defender now. */
    boolean allows(LiveDefender defender, Order order) {
        if (order.refills() && !defender.canStartRefill()) {
            return false;
        }
        LiveZombie aim = aimOf(order);
        if (order.zombie().isPresent() && aim == null) {
            return false;
        }
        return switch (order.action()) {
            case STAND, REFILL -> true;
            case SHOOT -> aim != null && field.canShoot(defender, aim);
            case MOVE -> ((field.terrain.forDefenders().movesAt(defender.index) >> moveOf(order)) & 1) != 0;
            case GO_TO -> canWalk(defender, order.cell().orElseThrow());
            case REPAIR -> repairable(defender, order) != null;
            case REVIVE -> revivable(defender, order) != null;
        };
    }

    @Nullable
    LiveZombie aimOf(Order order) {
        int id = order.zombie().orElse(-1);
        for (int place = 0; id >= 0 && place < field.zombies.size(); place++) {
            if (field.zombies.get(place).id == id) {
                return field.zombies.get(place);
            }
        }
        return null;
    }

    @Override
    public int choose(LiveDefender defender) {
        Order order = defender.order;
        if (order == null) {
            return STAND;
        }
        if (order.refills()) {
            chores.startRefill(defender);
        }
        return switch (order.action()) {
            case STAND, SHOOT, REFILL -> STAND;
            case MOVE -> ((field.freeMoves(defender) >> moveOf(order)) & 1) != 0 ? moveOf(order) : STAND;
            case GO_TO ->
                Math.max(STAND, walks.toward(field.grid.index(order.cell().orElseThrow()), defender));
            case REPAIR -> repair(defender, repairable(defender, order));
            case REVIVE -> revive(defender, revivable(defender, order));
        };
    }

    private static int moveOf(Order order) {
        return FlatGrid.moveOf(order.direction().orElseThrow());
    }

    private boolean canWalk(LiveDefender defender, Cell goal) {
        return field.grid.contains(goal)
                && !field.terrain.isOffLimits(field.grid.index(goal))
                && walks.length(defender.index, field.grid.index(goal)) != Flood.UNREACHED;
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
            return STAND;
        }
        chores.repair(defender, barrier);
        return WORKED;
    }

    private int revive(LiveDefender defender, @Nullable LiveDefender mate) {
        return mate != null && chores.revive(defender, mate) ? WORKED : STAND;
    }
}
