package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import java.util.List;

/** What a {@link Fighter} and a {@link Monster} share: a game says where it is and how it is, and the tactic reads that. */
public abstract sealed class Body permits Fighter, Monster {
    private final int id;
    final Skirmish skirmish;
    Settings settings;
    Cell at;

    /** Where it counted as being in the last frame. */
    Cell settledAt;

    int health;
    int fullHealth;
    double speed;

    Body(int id, Skirmish skirmish, Cell at, Settings settings) {
        this.id = id;
        this.skirmish = skirmish;
        this.at = skirmish.onTheMap(at);
        settledAt = at;
        this.settings = settings;
    }

    /** Returns its number, which no other of its sort in the skirmish has had. */
    public int id() {
        return id;
    }

    /** Returns where it is. */
    public Cell at() {
        return at;
    }

    /**
     * Says where it is now.
     *
     * @throws IllegalArgumentException if that is off the map
     */
    public void moveTo(Cell cell) {
        at = skirmish.onTheMap(cell);
    }

    /** Returns its health. */
    public int health() {
        return health;
    }

    /** Returns the health that it has when whole. */
    public int fullHealth() {
        return fullHealth;
    }

    /** Says how much health it has now, and when whole. A fighter with none is downed, and is revived or removed by the game. */
    public void setHealth(int now, int whole) {
        if (whole < 1) {
            throw new IllegalArgumentException("Full health must be at least 1, not " + whole + ".");
        }
        health = Math.max(0, now);
        fullHealth = whole;
    }

    /** Returns the cells of floor that it walks in one of the skirmish's ticks. */
    public double speed() {
        return speed;
    }

    /** Says how fast it is, in cells a second. */
    public void setSpeed(double cellsPerSecond) {
        speed = Skirmish.atLeastZero("A speed", cellsPerSecond) * Skirmish.SECONDS_PER_TICK;
    }

    /** Returns any setting as it holds for this one. */
    public <T> T get(Setting<T> setting) {
        return settings.get(setting);
    }

    /** Changes one of the other settings that tactics read, such as {@code Settings.DEFENDER_MOVING_ACCURACY}. */
    public void set(SettingValue<?> value) {
        settings = settings.with(List.of(value));
    }
}
