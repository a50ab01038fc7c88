package dev.heathold.sim.field;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Tally;
import org.jspecify.annotations.Nullable;

/** A defender during a run. */
public final class LiveDefender extends Actor implements DefenderView {
    public static final int NEVER = Integer.MAX_VALUE;
    private static final int TALLIES = Tally.values().length;

    public final Defender plan;
    public final Settings settings;
    final double rangeSquared;
    public final int reload;
    public final double accuracy;
    public final double movingAccuracy;
    public final long speed;
    public final int damage;
    public final int magazine;
    public final int refill;
    final int heal;
    public final int repair;
    public final int bleed;
    public final int revive;
    final int lives;
    public final boolean vital;
    public final int stun;
    public final double turn;
    public final int pierce;
    public final double splash;

    /** The most shots that it carries beside a full magazine, or 0 if they are endless. */
    private final int fullReserve;

    final SightMemory sight;
    public final long[] tallies = new long[TALLIES];
    private final Battlefield field;
    private final double range;

    /** What it was told in this tick, if a bot commands it. */
    public @Nullable Order order;

    /** The zombie that it was told to prefer in this tick. */
    public @Nullable LiveZombie aim;

    /** What it last chose and why, and the last zombie that it fired at, for a viewer. */
    public int choice = NO_MOVE;

    public String reason = "holding its post";

    public @Nullable LiveZombie lastTarget;

    public boolean leads;
    public int heading = NO_MOVE;
    public int nextShot;
    public int shots;
    private int reserve;

    /** The way that it looks, in radians, if turning takes it time. */
    public double facing = Double.NaN;

    public int refilledAt = NEVER;
    int healedAt = NEVER;
    public int fallsAt = NEVER;
    int revivals;
    public int roseAt = -1;

    /** While it is in a door: the move that takes it on, and the cell beyond, which is kept free for it. */
    public int doorMove = NO_MOVE;

    int beyondDoor;

    /** While it is downed: who last worked on it, when, and for how many ticks in a row. */
    public int reviver;

    public int revivedLastAt;
    public int reviveWork;

    /** How its lifetime ended, while its health is 0 or once the run is lost. */
    public @Nullable Ending ending;

    /**
     * The end of a lifetime.
     *
     * @param sequence how many lifetimes had ended before it, to tell those of one tick apart
     * @param entrance where the zombie with the last bite came in, or -1 if it wasn't bitten down
     */
    public record Ending(int tick, double waves, int sequence, int entrance) {}

    public LiveDefender(int id, Defender plan, Settings own, Battlefield field) {
        this.id = id;
        this.plan = plan;
        this.field = field;
        settings = own;
        sight = field.targeting.sightOf(id);
        range = own.get(Settings.DEFENDER_RANGE);
        rangeSquared = range * range;
        reload = own.get(Settings.DEFENDER_RELOAD);
        accuracy = own.get(Settings.DEFENDER_ACCURACY);
        movingAccuracy = own.get(Settings.DEFENDER_MOVING_ACCURACY);
        speed = strideOf(own.get(Settings.DEFENDER_SPEED));
        damage = own.get(Settings.DEFENDER_DAMAGE);
        magazine = own.get(Settings.DEFENDER_MAGAZINE);
        refill = own.get(Settings.DEFENDER_REFILL);
        heal = own.get(Settings.DEFENDER_HEAL);
        repair = own.get(Settings.DEFENDER_REPAIR);
        bleed = own.get(Settings.DEFENDER_BLEED);
        revive = own.get(Settings.DEFENDER_REVIVE);
        lives = own.get(Settings.DEFENDER_LIVES);
        vital = own.get(Settings.DEFENDER_VITAL);
        leads = own.get(Settings.DEFENDER_LEADS);
        stun = own.get(Settings.DEFENDER_STUN);
        turn = own.get(Settings.DEFENDER_TURN);
        pierce = own.get(Settings.DEFENDER_PIERCE);
        splash = own.get(Settings.DEFENDER_SPLASH);
        fullReserve = own.get(Settings.DEFENDER_RESERVE);
        reserve = fullReserve;
        fullHealth = own.get(Settings.DEFENDER_HEALTH);
        health = fullHealth;
        shots = magazine;
        x = plan.at().x();
        y = plan.at().y();
        index = field.grid.index(x, y);
    }

    public void copyFrom(LiveDefender other) {
        copyBodyOf(other);
        leads = other.leads;
        heading = other.heading;
        nextShot = other.nextShot;
        shots = other.shots;
        reserve = other.reserve;
        facing = other.facing;
        refilledAt = other.refilledAt;
        healedAt = other.healedAt;
        fallsAt = other.fallsAt;
        revivals = other.revivals;
        roseAt = other.roseAt;
        doorMove = other.doorMove;
        beyondDoor = other.beyondDoor;
        reviver = other.reviver;
        revivedLastAt = other.revivedLastAt;
        reviveWork = other.reviveWork;
        ending = other.ending;
    }

    @SuppressWarnings("EnumOrdinal") // The places never leave this package.
    public void count(Tally tally, int amount) {
        tallies[tally.ordinal()] += amount;
    }

    @SuppressWarnings("EnumOrdinal") // Likewise.
    public long countOf(Tally tally) {
        return tallies[tally.ordinal()];
    }

    /** Returns the cell that zombies make for: for one in a door, the cell that it will come out on. */
    int huntedAt() {
        return doorMove == NO_MOVE ? index : beyondDoor;
    }

    /** Returns the first tick at which it heals, bleeds out or has refilled. */
    public int nextDue() {
        return Math.min(refilledAt, Math.min(healedAt, fallsAt));
    }

    public boolean canStartRefill() {
        return shots < magazine && refilledAt == NEVER && reserve() > 0;
    }

    public boolean isOutOfAmmo() {
        return fullReserve > 0 && shots + reserve == 0;
    }

    /** With no magazine, it fires from the reserve. */
    public void spendAShot() {
        if (magazine > 0) {
            shots--;
        } else if (fullReserve > 0) {
            reserve--;
        }
    }

    /** Unfired shots go back into the reserve. */
    public void unload() {
        reserve += fullReserve > 0 ? shots : 0;
        shots = 0;
    }

    public void load() {
        shots = Math.min(magazine, reserve());
        reserve -= fullReserve > 0 ? shots : 0;
    }

    /** Gives it all the shots that it can carry. It must still load them. */
    public void restock() {
        reserve = fullReserve + magazine - shots;
    }

    @Override
    public int reserve() {
        return fullReserve == 0 ? Integer.MAX_VALUE : reserve;
    }

    @Override
    public double ammoLeft() {
        return fullReserve == 0 ? 1 : (double) (shots + reserve) / (magazine + fullReserve);
    }

    @Override
    public boolean leads() {
        return leads;
    }

    @Override
    public @Nullable Direction heading() {
        return health > 0 && heading != NO_MOVE ? FlatGrid.direction(heading) : null;
    }

    @Override
    public Cell post() {
        return plan.at();
    }

    @Override
    public boolean isDowned() {
        return fallsAt != NEVER;
    }

    @Override
    public int bleedsOutIn() {
        return isDowned() ? fallsAt - field.tick : 0;
    }

    @Override
    public int shots() {
        return shots;
    }

    @Override
    public boolean isRefilling() {
        return refilledAt != NEVER;
    }

    @Override
    public int readyIn() {
        return Math.max(0, nextShot - field.tick);
    }

    @Override
    public double stride() {
        return Flood.toCells(stride);
    }

    @Override
    public double range() {
        return range;
    }

    @Override
    public double speed() {
        return Flood.toCells(speed);
    }

    @Override
    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }
}
