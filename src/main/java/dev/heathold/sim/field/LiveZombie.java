package dev.heathold.sim.field;

import dev.heathold.bots.ZombieView;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.scenario.Setting;

/** A zombie on the map. */
public final class LiveZombie extends Actor implements ZombieView {
    public final LiveKind kind;
    public int entrance;
    public int wave;
    public int nextStrike;

    /** The last tick in which it had earned a step and could make none. */
    public int heldUpAt = -1;

    /** The random move that it keeps to while it has no scent. */
    public int wandering = NO_MOVE;

    /** The first tick in which it can act again. */
    public int stunnedUntil = -1;

    /** For a kind that must notice: the last tick in which it hunts, and whether its last turn was past that. */
    public int alertUntil = -1;

    public boolean isIdle;

    public LiveZombie(LiveKind kind) {
        this.kind = kind;
        isIdle = kind.notice > 0;
    }

    /** Has it hunt in this tick, and until it forgets. */
    public void alert(int tick) {
        alertUntil = tick + kind.forget;
    }

    public LiveZombie copyAs(LiveKind sameKind) {
        LiveZombie copy = new LiveZombie(sameKind);
        copy.copyBodyOf(this);
        copy.entrance = entrance;
        copy.wave = wave;
        copy.nextStrike = nextStrike;
        copy.wandering = wandering;
        copy.stunnedUntil = stunnedUntil;
        copy.alertUntil = alertUntil;
        copy.isIdle = isIdle;
        return copy;
    }

    @Override
    public String kind() {
        return kind.name;
    }

    @Override
    public double speed() {
        return Flood.toCells(kind.speed);
    }

    @Override
    public double harm() {
        return kind.bite * kind.damage / kind.recover;
    }

    @Override
    public boolean isIdle() {
        return isIdle;
    }

    @Override
    public <T> T get(Setting<T> setting) {
        return kind.settings.get(setting);
    }
}
