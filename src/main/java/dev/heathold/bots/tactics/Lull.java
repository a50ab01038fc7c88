package dev.heathold.bots.tactics;

import dev.heathold.bots.Action;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;

/** Notices when a team is at rest and nothing has happened since, so that its last orders still hold. Lulls are much of a siege. */
final class Lull {
    private final Situation now;
    private boolean isAtRest;
    private int wave;
    private int tick;
    private int health;

    Lull(Situation now) {
        this.now = now;
    }

    /** Takes note of what was just decided. Another bot's defenders, a leader or a supply could each change the next decision. */
    void note() {
        isAtRest = now.zombies.isEmpty()
                && now.leader == null
                && now.commanded.length == now.team.length
                && now.view.supplies().isEmpty()
                && now.view.pools().isEmpty();
        for (int i = 0; isAtRest && i < now.team.length; i++) {
            Intent intent = now.intentOf(now.team[i]);
            isAtRest = intent.action == Action.STAND && !intent.refills && !now.team[i].isRefilling();
        }
        wave = now.view.wave();
        tick = now.view.tick();
        health = isAtRest ? healthOfTeam() : 0;
    }

    boolean goesOnIn(SiegeView view) {
        return isAtRest
                && view.equals(now.view)
                && view.tick() == ++tick
                && view.wave() == wave
                && view.zombies().isEmpty()
                && view.mine().size() == now.team.length
                && healthOfTeam() == health;
    }

    private int healthOfTeam() {
        int sum = 0;
        for (DefenderView defender : now.team) {
            sum += defender.health();
        }
        return sum;
    }
}
