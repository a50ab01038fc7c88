package dev.heathold.sim.field;

import dev.heathold.sim.Tally;

/** What becomes of defenders that are hurt: they heal, are downed, rise or fall, and with them the run may be lost. */
public final class Casualties {
    private final Battlefield field;
    private final WaveClock clock;
    private final Chronicle chronicle;
    private boolean lost;
    private int endings;

    public Casualties(Battlefield field, WaveClock clock, Chronicle chronicle) {
        this.field = field;
        this.clock = clock;
        this.chronicle = chronicle;
    }

    public void restart() {
        lost = false;
        endings = 0;
    }

    public void copyFrom(Casualties other) {
        lost = other.lost;
        endings = other.endings;
    }

    public boolean isLost() {
        return lost;
    }

    public void wound(LiveDefender defender, LiveZombie biter) {
        wound(defender, biter.kind.damage, biter.entrance);
    }

    /** Has each pool hurt those who stand in it, and then grow a tick older. */
    public void burn() {
        for (int i = 0; i < field.team.size() && !lost; i++) {
            LiveDefender defender = field.team.get(i);
            Pools.Pool pool = defender.health > 0 ? field.pools.worstAt(defender.index) : null;
            if (pool != null) {
                chronicle.burned(defender, pool);
                wound(defender, pool.damage(), pool.entrance());
            }
        }
        field.pools.dryUp(field.tick);
    }

    private void wound(LiveDefender defender, int damage, int entrance) {
        int taken = Math.min(defender.health, damage);
        defender.health -= taken;
        defender.count(Tally.WOUNDS, taken);
        if (defender.health == 0) {
            down(defender, entrance);
        } else if (taken > 0) {
            startHealing(defender);
        }
    }

    private void startHealing(LiveDefender defender) {
        boolean heals = defender.heal > 0 && defender.health < defender.fullHealth;
        defender.healedAt = heals ? field.tick + defender.heal : LiveDefender.NEVER;
    }

    private void down(LiveDefender defender, int entrance) {
        defender.count(Tally.DOWNS, 1);
        defender.healedAt = LiveDefender.NEVER;
        end(defender, entrance);
        field.remove(defender);
        boolean helpIsLeft = false;
        for (int i = 0; i < field.defenders.size(); i++) {
            helpIsLeft |= !field.defenders.get(i).vital;
        }
        if (helpIsLeft && defender.bleed > 0 && (defender.lives == 0 || defender.revivals < defender.lives)) {
            defender.fallsAt = field.tick + defender.bleed;
            defender.reviveWork = 0;
            field.downed.add(defender);
            chronicle.downed(defender);
            return;
        }
        fall(defender);
        while (!helpIsLeft && !field.downed.isEmpty()) {
            fall(field.downed.get(0));
        }
    }

    private void fall(LiveDefender defender) {
        defender.fallsAt = LiveDefender.NEVER;
        field.downed.remove(defender);
        chronicle.fell(defender);
        if (defender.vital || field.defenders.isEmpty()) {
            lose();
        }
    }

    /** Ends the run, and with it the lifetime of each that still stands. */
    public void lose() {
        if (!lost) {
            lost = true;
            field.defenders.forEach(defender -> end(defender, -1));
        }
    }

    private void end(LiveDefender defender, int entrance) {
        defender.ending = new LiveDefender.Ending(field.tick, clock.held(field.tick), endings++, entrance);
    }

    public void raise(LiveDefender defender, LiveDefender reviver) {
        field.downed.remove(defender);
        defender.fallsAt = LiveDefender.NEVER;
        defender.ending = null;
        defender.health = Math.max(1, defender.fullHealth / 3);
        defender.revivals++;
        defender.roseAt = field.tick;
        defender.stride = 0;
        startHealing(defender);
        field.add(defender);
        reviver.count(Tally.REVIVES, 1);
        chronicle.revived(defender, reviver);
    }

    /** Lets a defender heal or bleed out, if its time has come. */
    public void tend(LiveDefender defender) {
        if (field.tick >= defender.fallsAt) {
            fall(defender);
        } else if (field.tick >= defender.healedAt) {
            heal(defender);
        }
    }

    public void heal(LiveDefender defender) {
        defender.healedAt = LiveDefender.NEVER;
        defender.health = defender.fullHealth;
        chronicle.healed(defender);
    }
}
