package dev.heathold.bots.tactics;

import dev.heathold.bots.Action;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An order while it is being drawn up. Each defender has one, which is used again, so that deciding allocates nothing. */
public final class Intent {
    public static final int NOBODY = -1;

    /** Never to shoot or to refill, which go with standing as they do with walking. */
    public Action action = Action.STAND;

    public @Nullable Direction direction;
    public @Nullable Cell cell;
    public int mate = NOBODY;
    public int zombie = NOBODY;
    public boolean refills;
    public String reason = "";

    private @Nullable Intent lastSaid;
    private @Nullable Order lastOrder;

    public void clear() {
        stand("given no order");
        zombie = NOBODY;
        refills = false;
    }

    private void set(Action newAction, @Nullable Direction way, @Nullable Cell place, int patient, String why) {
        action = newAction;
        direction = way;
        cell = place;
        mate = patient;
        reason = why;
    }

    void stand(String why) {
        set(Action.STAND, null, null, NOBODY, why);
    }

    /** With no way, it stands. */
    void move(@Nullable Direction way, String why) {
        set(way == null ? Action.STAND : Action.MOVE, way, null, NOBODY, why);
    }

    void goTo(Cell goal, String why) {
        set(Action.GO_TO, null, goal, NOBODY, why);
    }

    void repair(Cell barrier, String why) {
        set(Action.REPAIR, null, barrier, NOBODY, why);
    }

    void revive(int patient, String why) {
        set(Action.REVIVE, null, null, patient, why);
    }

    /** Takes another's action, and keeps its own target. */
    void actAs(Intent other) {
        set(other.action, other.direction, other.cell, other.mate, other.reason);
    }

    public void copy(Intent other) {
        actAs(other);
        zombie = other.zombie;
        refills = other.refills;
    }

    public void copy(Order order) {
        boolean stands = order.action() == Action.SHOOT || order.action() == Action.REFILL;
        set(
                stands ? Action.STAND : order.action(),
                order.direction().orElse(null),
                order.cell().orElse(null),
                order.mate().orElse(NOBODY),
                order.reason());
        zombie = order.zombie().orElse(NOBODY);
        refills = order.refills();
    }

    /** Most orders are those of the tick before. */
    Order toOrder(int defender) {
        if (lastOrder == null || lastSaid == null || !isAs(lastSaid)) {
            lastSaid = lastSaid == null ? new Intent() : lastSaid;
            lastSaid.copy(this);
            lastOrder = newOrder(defender);
        }
        return lastOrder;
    }

    private boolean isAs(Intent other) {
        return action == other.action
                && direction == other.direction
                && zombie == other.zombie
                && mate == other.mate
                && refills == other.refills
                && Objects.equals(cell, other.cell)
                && reason.equals(other.reason);
    }

    private Order newOrder(int defender) {
        Order order = switch (action) {
            case MOVE -> Order.move(defender, Objects.requireNonNull(direction));
            case GO_TO -> Order.goTo(defender, Objects.requireNonNull(cell));
            case REPAIR -> Order.repair(defender, Objects.requireNonNull(cell));
            case REVIVE -> Order.revive(defender, mate);
            default ->
                refills
                        ? Order.refill(defender)
                        : zombie == NOBODY ? Order.stand(defender) : Order.shoot(defender, zombie);
        };
        order = refills ? order.refilling() : order;
        return (zombie == NOBODY || order.action() == Action.SHOOT ? order : order.aimingAt(zombie)).because(reason);
    }
}
