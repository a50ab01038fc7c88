package dev.heathold.sim.defenders;

import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveBarrier;
import dev.heathold.sim.field.LiveKind;
import dev.heathold.sim.field.LiveZombie;

/** The linear danger map whose sources are the zombies, as they stand when it is read in a tick. */
public final class LiveDanger {
    /** The walk, in cells, at which danger reaches 0. */
    static final int REACH = SiegeView.HORIZON;

    private final Battlefield field;
    private final Flood flood;
    private int tick = -1;

    /** Barriers cost what they do a zombie of one kind. */
    public LiveDanger(Battlefield field, LiveKind kind) {
        this.field = field;
        flood = new Flood(field.terrain.costedFor(kind));
    }

    public void forget() {
        tick = -1;
    }

    /** Returns the nearest zombie's walk to a cell, up to {@link #REACH}. */
    public double walkTo(int index) {
        if (tick != field.tick) {
            startFlood();
        }
        return flood.walkUpTo(index, REACH);
    }

    private void startFlood() {
        tick = field.tick;
        flood.clear();
        for (int i = 0; i < field.zombies.size(); i++) {
            LiveZombie zombie = field.zombies.get(i);
            LiveBarrier boards = field.terrain.boardsOn(zombie.index);
            if (boards == null || zombie.kind.smash > 0) {
                flood.addSource(zombie.index, boards == null ? 0 : zombie.kind.penalty(boards.health));
            }
        }
    }

    /** Returns a copy, from 1 under a zombie to 0. Looking leaves no trace in the run. */
    public Field toField() {
        forget();
        double[] dangers = new double[field.grid.indexCount()];
        for (int index = 0; index < dangers.length; index++) {
            dangers[index] = 1 - walkTo(index) / REACH;
        }
        forget();
        return new Field(field.grid, dangers);
    }
}
