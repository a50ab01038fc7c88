package dev.heathold.sim;

import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Settings;

/** A defender during a run. */
final class Guard extends Actor {
    final Defender defender;
    final double rangeSquared;
    final int reload;
    final double accuracy;
    final long speed;
    final Outlook outlook = new Outlook();

    Drill drill = Drill.HOLD;
    int nextShot;

    /** The tick at which it fell, once its health is 0. */
    int fell;

    Guard(int id, Defender defender, Settings shared) {
        Settings own = shared.with(defender.overrides());
        this.id = id;
        this.defender = defender;
        double range = own.get(Settings.DEFENDER_RANGE);
        rangeSquared = range * range;
        reload = own.get(Settings.DEFENDER_RELOAD);
        accuracy = own.get(Settings.DEFENDER_ACCURACY);
        speed = strideOf(own.get(Settings.DEFENDER_SPEED));
        fullHealth = own.get(Settings.DEFENDER_HEALTH);
        health = fullHealth;
    }
}
