package dev.heathold.sim.field;

import dev.heathold.grid.kernel.Flood;
import dev.heathold.scenario.Breaks;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ZombieKind;
import dev.heathold.scenario.ground.Ground;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A kind of zombie, with its numbers at hand. */
public final class LiveKind {
    /** Its place in {@link Scenario#allKinds}. */
    public final int number;

    final String name;
    public final Settings settings;
    public final long speed;
    public final double bite;
    final int damage;
    public final int recover;
    public final int smash;
    public final boolean breaksOnlyIfBlocked;
    public final boolean hasOwnChase;
    public final double notice;
    public final double hearing;
    public final int forget;
    public final boolean jostles;
    public final double range;
    /** Whether it always hunts, and attacks only from beside its prey. */
    public final boolean isPlain;

    final double pool;
    public final int poolTicks;

    /** By a barrier's health, for the usual ones. A flood asks at each barrier that it meets. */
    private final long[] penalties = new long[64];

    LiveKind(int number, ZombieKind kind, Scenario scenario) {
        this.number = number;
        name = kind.name();
        settings = scenario.settingsOf(kind);
        speed = Actor.strideOf(settings.get(Settings.ZOMBIE_SPEED));
        bite = settings.get(Settings.ZOMBIE_BITE);
        damage = settings.get(Settings.ZOMBIE_DAMAGE);
        recover = settings.get(Settings.ZOMBIE_RECOVER);
        smash = settings.get(Settings.ZOMBIE_SMASH);
        breaksOnlyIfBlocked = settings.get(Settings.ZOMBIE_BREAKS) == Breaks.BLOCKED;
        notice = settings.get(Settings.ZOMBIE_NOTICE);
        hearing = settings.get(Settings.ZOMBIE_HEARING);
        forget = settings.get(Settings.ZOMBIE_FORGET);
        jostles = settings.get(Settings.ZOMBIE_JOSTLES);
        range = settings.get(Settings.ZOMBIE_RANGE);
        isPlain = notice == 0 && range == 0;
        pool = settings.get(Settings.ZOMBIE_POOL);
        poolTicks = settings.get(Settings.ZOMBIE_POOL_TICKS);
        hasOwnChase = kind.overrides().stream().anyMatch(own -> own.setting() == Settings.CHASE);
        Arrays.setAll(penalties, this::penaltyOf);
    }

    public static List<LiveKind> allOf(Scenario scenario) {
        List<LiveKind> kinds = new ArrayList<>();
        scenario.allKinds().forEach(kind -> kinds.add(new LiveKind(kinds.size(), kind, scenario)));
        return kinds;
    }

    /** Returns the walk that a barrier's cell of this health costs it, in a flood's units. It must be able to smash. */
    public long penalty(int health) {
        return health < penalties.length ? penalties[health] : penaltyOf(health);
    }

    private long penaltyOf(int health) {
        return Math.round(Ground.penalty(health, smash, recover * Flood.toCells(speed)) * Flood.ONE);
    }
}
