package dev.heathold.bots;

import dev.heathold.bots.tactics.Intent;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A player or a companion in a {@link Skirmish}. After each {@link Skirmish#think}, a companion says what it wants to do, and
 * the game carries that out. It starts with 100 health, a speed of 4 cells a second, and a gun that it fires on the move.
 */
public final class Fighter extends Body implements DefenderView {
    private static final Settings ARMED = Settings.DEFAULTS.with(List.of(
            Settings.DEFENDER_ACCURACY.is(0.8),
            Settings.DEFENDER_MOVING_ACCURACY.is(0.8),
            Settings.DEFENDER_REVIVE.is(10)));

    /** One that hasn't come onto another cell in the time that this many steps take has stopped. */
    private static final double STEPS_TO_STOP = 2;

    final boolean isPlayer;
    private Cell post;
    private int shots;
    private boolean isRefilling;
    private int readyIn;
    private @Nullable Direction heading;
    private double movedAt;

    // What it was last told.
    final Intent intent = new Intent();
    Cell next;

    @Nullable
    Monster target;

    @Nullable
    Fighter patient;

    Fighter(int id, Skirmish skirmish, Cell at, boolean isPlayer) {
        super(id, skirmish, at, ARMED);
        this.isPlayer = isPlayer;
        post = at;
        next = at;
        setHealth(100, 100);
        setSpeed(4);
        setWeapon(10, 50, 0.4);
    }

    /** Returns the cell to walk toward: a neighbour, or its own if it is to stay. */
    public Cell next() {
        return next;
    }

    /** Returns the monster to shoot, which is in sight and in range, if there is one. */
    public @Nullable Monster target() {
        return target;
    }

    /** Returns the downed team-mate beside it that it is to revive, if there is one. */
    public @Nullable Fighter patient() {
        return patient;
    }

    /** Returns whether it is to start refilling its magazine. */
    public boolean refills() {
        return intent.refills;
    }

    /** Returns a few words on why it does so, for a bark or a debug view. */
    public String reason() {
        return intent.reason;
    }

    @Override
    public void moveTo(Cell cell) {
        Cell from = at;
        super.moveTo(cell);
        for (int move = 0; move < 8; move++) {
            Direction way = FlatGrid.direction(move);
            if (way.dx() == Integer.signum(at.x() - from.x()) && way.dy() == Integer.signum(at.y() - from.y())) {
                heading = way;
                movedAt = skirmish.ticks;
            }
        }
    }

    /** Says what it carries: the cells that a shot goes, the health that a hit takes, and the time between shots. */
    public void setWeapon(double range, int damage, double secondsPerShot) {
        set(Settings.DEFENDER_RANGE.is(range));
        set(Settings.DEFENDER_DAMAGE.is(damage));
        set(Settings.DEFENDER_RELOAD.is(Math.max(1, Skirmish.ticksOf(secondsPerShot))));
    }

    /** Gives its gun a magazine, which starts full. With none, it never needs a refill. */
    public void setMagazine(int size, double secondsToRefill) {
        set(Settings.DEFENDER_MAGAZINE.is(size));
        set(Settings.DEFENDER_REFILL.is(Skirmish.ticksOf(secondsToRefill)));
        shots = size;
    }

    /** Says how its gun is now: the shots in its magazine, whether that is being refilled, and the time until it can fire. */
    public void setGun(int shotsLeft, boolean refilling, double secondsUntilReady) {
        shots = shotsLeft;
        isRefilling = refilling;
        readyIn = Skirmish.ticksOf(Math.max(0, secondsUntilReady));
    }

    /** Says where it is to hold while there is no player to follow. At first that is where it was added. */
    public void setPost(Cell cell) {
        if (!post.equals(cell)) {
            post = skirmish.onTheMap(cell);
            skirmish.forgetPlans();
        }
    }

    @Override
    public Cell post() {
        return post;
    }

    @Override
    public boolean leads() {
        return isPlayer;
    }

    @Override
    public @Nullable Direction heading() {
        return (skirmish.ticks - movedAt) * speed < STEPS_TO_STOP && health > 0 ? heading : null;
    }

    @Override
    public boolean isDowned() {
        return health == 0;
    }

    @Override
    public int bleedsOutIn() {
        return isDowned() ? Integer.MAX_VALUE : 0;
    }

    @Override
    public int shots() {
        return shots;
    }

    @Override
    public int reserve() {
        return Integer.MAX_VALUE;
    }

    @Override
    public double ammoLeft() {
        return 1;
    }

    @Override
    public boolean isRefilling() {
        return isRefilling;
    }

    @Override
    public int readyIn() {
        return readyIn;
    }

    /** A game's bodies move smoothly, so one may set off at any time. */
    @Override
    public double stride() {
        return Math.sqrt(2);
    }

    @Override
    public double range() {
        return get(Settings.DEFENDER_RANGE);
    }
}
