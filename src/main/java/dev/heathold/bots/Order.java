package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What one defender is to do in one tick. It is immutable. Defenders and zombies go by their {@code id}. */
public final class Order {
    private static final int NOBODY = -1;

    private final int defender;
    private final Action action;
    private final @Nullable Direction direction;
    private final @Nullable Cell cell;
    private final int mate;
    private final int zombie;
    private final boolean refills;
    private final String reason;

    private Order(
            int defender,
            Action action,
            @Nullable Direction direction,
            @Nullable Cell cell,
            int mate,
            int zombie,
            boolean refills,
            String reason) {
        this.defender = defender;
        this.action = action;
        this.direction = direction;
        this.cell = cell;
        this.mate = mate;
        this.zombie = zombie;
        this.refills = refills;
        this.reason = reason;
    }

    /** Stay, and shoot the nearest zombie. */
    public static Order stand(int defender) {
        return new Order(defender, Action.STAND, null, null, NOBODY, NOBODY, false, "");
    }

    /** Make one move. A slow defender needs the same order for several ticks, until it has paid for it. */
    public static Order move(int defender, Direction direction) {
        return new Order(
                defender, Action.MOVE, Objects.requireNonNull(direction, "direction"), null, NOBODY, NOBODY, false, "");
    }

    /** Walk toward a cell by the shortest way, and stand once there. */
    public static Order goTo(int defender, Cell cell) {
        return new Order(defender, Action.GO_TO, null, Objects.requireNonNull(cell, "cell"), NOBODY, NOBODY, false, "");
    }

    /** Stay, and shoot a zombie in sight and in range. If a team-mate kills it first, the nearest will do. */
    public static Order shoot(int defender, int zombie) {
        return new Order(defender, Action.SHOOT, null, null, NOBODY, zombie, false, "");
    }

    /** Stay, and start to refill a magazine that isn't full. */
    public static Order refill(int defender) {
        return new Order(defender, Action.REFILL, null, null, NOBODY, NOBODY, true, "");
    }

    /** Work on a damaged barrier's cell that is straight beside the defender. */
    public static Order repair(int defender, Cell cell) {
        return new Order(
                defender, Action.REPAIR, null, Objects.requireNonNull(cell, "cell"), NOBODY, NOBODY, false, "");
    }

    /** Work on a downed team-mate that is a move away. A tick without this order starts the work over. */
    public static Order revive(int defender, int mate) {
        return new Order(defender, Action.REVIVE, null, null, mate, NOBODY, false, "");
    }

    /** Returns a copy with a few words on why, which the player shows. */
    public Order because(String why) {
        return new Order(
                defender, action, direction, cell, mate, zombie, refills, Objects.requireNonNull(why, "reason"));
    }

    /** Returns a copy in which any shot goes at this zombie, if it can: for one that fires on the move. */
    public Order aimingAt(int target) {
        return new Order(defender, action, direction, cell, mate, target, refills, reason);
    }

    /** Returns a copy that also starts a refill, which goes on while the defender walks or works. */
    public Order refilling() {
        return new Order(defender, action, direction, cell, mate, zombie, true, reason);
    }

    /** Returns whom it is for. */
    public int defender() {
        return defender;
    }

    /** Returns what to do. */
    public Action action() {
        return action;
    }

    /** Returns which way to move. */
    public Optional<Direction> direction() {
        return Optional.ofNullable(direction);
    }

    /** Returns the cell to go to, or to repair. */
    public Optional<Cell> cell() {
        return Optional.ofNullable(cell);
    }

    /** Returns the team-mate to revive. */
    public OptionalInt mate() {
        return mate < 0 ? OptionalInt.empty() : OptionalInt.of(mate);
    }

    /** Returns the zombie to shoot. */
    public OptionalInt zombie() {
        return zombie < 0 ? OptionalInt.empty() : OptionalInt.of(zombie);
    }

    /** Returns whether it starts a refill. */
    public boolean refills() {
        return refills;
    }

    /** Returns why it was given, which may be empty. */
    public String reason() {
        return reason;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Order order && toString().equals(order.toString());
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return "Order" + Arrays.asList(defender, action, direction, cell, mate, zombie, refills, reason);
    }
}
