package dev.heathold.sim.field;

import dev.heathold.bots.BarrierView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import java.util.List;

/** One cell of a barrier, or of an entrance's boards, during a run. */
public final class LiveBarrier implements BarrierView {
    public final int index;
    public final int fullHealth;
    final boolean seeThrough;
    final boolean door;
    final boolean window;
    final int opensAtWave;
    private final boolean isOpenFromTheStart;
    private final int barrier;
    private final Cell cell;

    public int health;

    /** Its health when the zombies last worked out their ways. */
    int knownHealth;

    public boolean gone;
    public int regainedThisWave;

    /** The work toward its next point of health, from 0 to 1. */
    public double work;

    /** Whether it may differ from how it began. */
    boolean touched;

    LiveBarrier(int number, Barrier plan, Cell cell, int index, int stage) {
        barrier = number;
        this.cell = cell;
        this.index = index;
        fullHealth = plan.get(Barrier.HEALTH);
        seeThrough = plan.get(Barrier.SEE_THROUGH);
        door = plan.letsDefendersThrough();
        window = plan.get(Barrier.WINDOW);
        opensAtWave = plan.get(Barrier.OPENS_AT_WAVE);
        isOpenFromTheStart = stage > 1 && opensAtWave > 0 && opensAtWave <= stage;
        reset();
    }

    static LiveBarrier boardsOf(Entrance entrance, Cell cell, int index) {
        return new LiveBarrier(
                BOARDS, Barrier.of(List.of(cell), Barrier.HEALTH.is(entrance.get(Entrance.BOARDS))), cell, index, 1);
    }

    /** Boards change no way and no line of sight. They only hold the zombie that is on their cell. */
    boolean isBoards() {
        return barrier == BOARDS;
    }

    void reset() {
        health = fullHealth;
        knownHealth = fullHealth;
        gone = isOpenFromTheStart;
        regainedThisWave = 0;
        work = 0;
        touched = false;
    }

    void copyFrom(LiveBarrier other) {
        health = other.health;
        knownHealth = other.knownHealth;
        gone = other.gone;
        regainedThisWave = other.regainedThisWave;
        work = other.work;
    }

    @Override
    public int barrier() {
        return barrier;
    }

    @Override
    public Cell at() {
        return cell;
    }

    @Override
    public int health() {
        return gone ? 0 : health;
    }

    @Override
    public int fullHealth() {
        return fullHealth;
    }

    @Override
    public boolean stands() {
        return !gone && (health > 0 || fullHealth == 0);
    }

    @Override
    public boolean needsRepair() {
        return !gone && health < fullHealth && regainedThisWave < fullHealth;
    }
}
