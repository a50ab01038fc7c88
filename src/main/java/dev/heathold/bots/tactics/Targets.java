package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;

/** Shares out one tick's shots: the worst threat for the fewest hits first, and no more at one than should kill it. */
final class Targets {
    /** A zombie this many ticks from biting is half as urgent as one that bites now. */
    private static final double PATIENCE = 4;

    private static final double VITAL_URGENCY = 4;
    private static final double FAR = 30;

    /** What a pool costs a team: each member's ticks in it, and the ground that it denies. */
    private static final int TICKS_IN_A_POOL = 20;

    private final Situation now;
    private double[] threats = {};

    private boolean isFresh;

    /** The health that each zombie is likely to have left after the shots given out so far. */
    private double[] healthLeft = {};

    Targets(Situation now) {
        this.now = now;
    }

    void restart() {
        isFresh = true;
    }

    private void forgetLastTick() {
        isFresh = false;
        if (threats.length < now.zombies.size()) {
            threats = new double[2 * now.zombies.size()];
            healthLeft = new double[threats.length];
        }
        for (int i = 0; i < now.zombies.size(); i++) {
            threats[i] = Double.NaN;
            healthLeft[i] = now.zombies.get(i).health();
        }
    }

    /** Aims a defender's shot, if what it means to do leaves it one to fire in this tick. */
    void aim(DefenderView defender) {
        Intent intent = now.intentOf(defender);
        double accuracy = switch (intent.action) {
            case STAND -> defender.get(Settings.DEFENDER_ACCURACY);
            case MOVE, GO_TO -> defender.get(Settings.DEFENDER_MOVING_ACCURACY);
            default -> 0;
        };
        if (accuracy == 0 || defender.readyIn() > 0 || intent.refills || defender.ammoLeft() == 0) {
            return;
        }
        Horde horde = now.horde;
        Cell at = defender.at();
        double range = defender.range();
        int damage = Math.max(1, defender.get(Settings.DEFENDER_DAMAGE));
        int best = -1;
        double bestWorth = -1;
        for (int i = horde.nextTarget(0, at, range); i < horde.count; i = horde.nextTarget(i + 1, at, range)) {
            if (isFresh) {
                forgetLastTick();
            }
            double worth = healthLeft[i] > 0 ? threat(i) / Math.ceil(healthLeft[i] / damage) : 0;
            if (worth > bestWorth) {
                best = i;
                bestWorth = worth;
            }
        }
        if (best >= 0) {
            healthLeft[best] -= accuracy * damage;
            intent.zombie = now.zombies.get(best).id();
        }
    }

    private double threat(int index) {
        if (Double.isNaN(threats[index])) {
            ZombieView zombie = now.zombies.get(index);
            DefenderView prey = now.team[0];
            double least = Double.POSITIVE_INFINITY;
            for (DefenderView mate : now.team) {
                double squared = now.horde.squaredDistance(index, mate.at());
                if (squared < least && !mate.isDowned()) {
                    least = squared;
                    prey = mate;
                }
            }
            // One that must go a long way round, as behind cover, is less of a threat than it looks.
            double straight = Math.sqrt(least);
            double walk = straight > FAR ? straight : now.horde.walk(index, prey.at(), FAR);
            double range = zombie.get(Settings.ZOMBIE_RANGE);
            double toGo = range > Situation.BITE_REACH ? straight - range : walk - Situation.BITE_REACH;
            double ticks = Math.max(0, toGo) / Math.max(0.01, zombie.speed());
            threats[index] = zombie.harm()
                    * (1 + Math.min(TICKS_IN_A_POOL, zombie.get(Settings.ZOMBIE_POOL_TICKS)))
                    / (PATIENCE + ticks)
                    * (prey.get(Settings.DEFENDER_VITAL) || prey.leads() ? VITAL_URGENCY : 1);
        }
        return threats[index];
    }
}
