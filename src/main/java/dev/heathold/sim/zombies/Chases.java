package dev.heathold.sim.zombies;

import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.diffusion.FlatScent;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveKind;
import dev.heathold.sim.field.RandomStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How each kind of zombie hunts. Those that hunt by heat share one scent. */
public final class Chases {
    private final Battlefield field;
    private final List<LiveKind> kinds;
    private final RandomStream random;
    private final Scheduler scheduler;
    private final DistanceChase[] quickest;
    private final ChaseRule[] rules;
    private @Nullable HeatChase heat;
    private boolean usesScent;
    private Settings tuning;
    private long changes;

    public Chases(
            Battlefield field, List<LiveKind> kinds, Settings settings, RandomStream random, Scheduler scheduler) {

        this.field = field;
        this.kinds = kinds;
        this.random = random;
        this.scheduler = scheduler;
        WaysToTeam open = new WaysToTeam(field, field.grid);
        quickest =
                kinds.stream().map(kind -> new DistanceChase(field, kind, open)).toArray(DistanceChase[]::new);
        rules = new ChaseRule[kinds.size()];
        tuning = settings;
        retune(settings);
    }

    /** Takes the scent's settings from these, and the chase of each kind that has none of its own. */
    public void retune(Settings settings) {
        tuning = settings;
        usesScent = false;
        changes++;
        for (LiveKind kind : kinds) {
            Chase chase = (kind.hasOwnChase ? kind.settings : settings).get(Settings.CHASE);
            rules[kind.number] = switch (chase) {
                case DIRECT -> new DirectChase(field);
                case DISTANCE -> quickest[kind.number];
                case HEAT -> tunedHeat();
            };
        }
    }

    private HeatChase tunedHeat() {
        if (heat == null) {
            heat = new HeatChase(field, new FlatScent(field.terrain.breachable.flat(), tuning, scheduler), random);
        }
        heat.scent.retune(tuning);
        usesScent = true;
        return heat;
    }

    /** Returns a number that rises with anything, bodies aside, that could change a zombie's choice of move. */
    public long revision() {
        return changes + field.formation + field.terrain.penaltyRevision;
    }

    public ChaseRule of(LiveKind kind) {
        return rules[kind.number];
    }

    /** Returns the quickest way for a kind, whether or not it hunts by that. */
    public DistanceChase quickestFor(LiveKind kind) {
        return quickest[kind.number];
    }

    /** Returns the blows that a zombie of a kind would be willing to strike from a cell. */
    public int blowsFrom(LiveKind kind, int index) {
        int blows = field.terrain.blowsFrom(index);
        return blows != 0 && quickestFor(kind).breaksFrom(index) ? blows : 0;
    }

    /** Returns the scent, while some kind hunts by it. */
    public @Nullable FlatScent scent() {
        return usesScent && heat != null ? heat.scent : null;
    }

    public void advanceScent() {
        if (usesScent && heat != null) {
            heat.advanceScent();
            changes++;
        }
    }

    public void restart() {
        if (heat != null) {
            heat.scent.clear();
        }
    }

    public void copyFrom(Chases other) {
        if (!tuning.equals(other.tuning)) {
            retune(other.tuning);
        }
        if (heat != null && other.heat != null) {
            heat.scent.copyFrom(other.heat.scent);
        }
    }
}
