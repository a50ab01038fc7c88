package dev.heathold.sim.defenders;

import dev.heathold.grid.Cell;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import java.util.LinkedHashSet;
import java.util.Set;

/** The other zombies that a hit strikes: those behind its target, and those round it. */
final class Collateral {
    private Collateral() {}

    /** Returns each once. */
    static Set<LiveZombie> of(Battlefield field, LiveDefender defender, LiveZombie target) {
        Set<LiveZombie> struck = new LinkedHashSet<>();
        addBehind(field, defender, target, struck);
        for (int i = 0; defender.splash > 0 && i < field.zombies.size(); i++) {
            LiveZombie zombie = field.zombies.get(i);
            if (zombie.id != target.id && field.grid.sees(target.at(), zombie.at(), defender.splash)) {
                struck.add(zombie);
            }
        }
        return struck;
    }

    /** The line goes on a cell at a time, until it is out of range or out of sight. */
    private static void addBehind(Battlefield field, LiveDefender defender, LiveZombie target, Set<LiveZombie> struck) {
        int dx = target.x - defender.x;
        int dy = target.y - defender.y;
        int steps = Math.max(Math.abs(dx), Math.abs(dy));
        for (int step = steps + 1; struck.size() < defender.pierce; step++) {
            Cell cell = defender.at().plus(along(dx, step, steps), along(dy, step, steps));
            if (!field.grid.sees(defender.at(), cell, defender.range())) {
                return;
            }
            LiveZombie zombie = field.zombieAt(field.grid.index(cell));
            if (zombie != null) {
                struck.add(zombie);
            }
        }
    }

    /** Rounds alike to either side, so that a mirrored room plays alike. */
    private static int along(int offset, int step, int steps) {
        return Integer.signum(offset) * (int) Math.round((double) Math.abs(offset) * step / steps);
    }
}
