package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.scenario.Settings;
import java.util.stream.Stream;

/** Judges how a playing ahead ended. A defender on its feet counts 1. */
final class Prospects {
    private static final double FOR_FULL_HEALTH = 1;
    private static final double FOR_ONE_DOWNED = 0.3;
    private static final double FOR_A_WAY_OUT = 0.1;
    private static final double FOR_DISTANCE = 0.1;

    /** For the damage that the whole team can do in a tick. It keeps a plan that only hides from looking best. */
    private static final double PER_TICK_OF_DAMAGE = 0.02;

    private final Situation now;
    private final int ticks;
    private final int health;
    private final double zombiesHealth;
    private final double firepower;

    Prospects(Situation now, int ticks) {
        this.now = now;
        this.ticks = ticks;
        health = healthOf(now.view);
        zombiesHealth = now.zombies.stream().mapToDouble(ZombieView::health).sum();
        firepower = Stream.of(now.team)
                .filter(one -> one.range() > 0)
                .mapToDouble(one -> one.get(Settings.DEFENDER_DAMAGE)
                        * one.get(Settings.DEFENDER_ACCURACY)
                        / one.get(Settings.DEFENDER_RELOAD))
                .sum();
    }

    private static int healthOf(SiegeView view) {
        return view.team().stream().mapToInt(DefenderView::health).sum();
    }

    /** Returns whether nobody is the worse for it, or lies downed. */
    boolean isHarmless(SiegeView end) {
        return !end.isLost()
                && healthOf(end) >= health
                && end.team().size() == now.team.length
                && end.team().stream().noneMatch(DefenderView::isDowned);
    }

    double worth(SiegeView end) {
        if (end.isLost()) {
            // Of two defeats, the later is the better.
            return (double) (end.tick() - now.view.tick()) / ticks - 2;
        }
        double worth = 0;
        for (DefenderView defender : end.team()) {
            double weight = defender.get(Settings.DEFENDER_VITAL) ? now.team.length : 1;
            worth += weight
                    * (defender.isDowned()
                            ? FOR_ONE_DOWNED
                            : 1
                                    + FOR_FULL_HEALTH * defender.health() / defender.fullHealth()
                                    + FOR_A_WAY_OUT * end.waysOut(defender.at())
                                    + FOR_DISTANCE * (1 - end.danger(defender.at())));
        }
        // A siege that is won has nothing left to shoot at.
        return worth + PER_TICK_OF_DAMAGE * (end.isOver() ? ticks : firepower == 0 ? 0 : damageDone(end) / firepower);
    }

    /** Returns the health taken from zombies. Those that came and died meanwhile count as average ones. */
    private double damageDone(SiegeView end) {
        int newest = now.zombies.get(now.zombies.size() - 1).id();
        double done = zombiesHealth;
        int newcomersKilled = end.kills() - now.view.kills() - now.zombies.size();
        for (ZombieView zombie : end.zombies()) {
            done += zombie.id() <= newest ? -zombie.health() : zombie.fullHealth() - zombie.health();
            newcomersKilled += zombie.id() <= newest ? 1 : 0;
        }
        return done + newcomersKilled * zombiesHealth / now.zombies.size();
    }
}
