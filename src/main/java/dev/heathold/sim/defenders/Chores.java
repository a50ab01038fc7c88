package dev.heathold.sim.defenders;

import dev.heathold.scenario.Supply;
import dev.heathold.sim.Tally;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Casualties;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.LiveBarrier;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveSupply;
import org.jspecify.annotations.Nullable;

/** What a defender does besides moving and shooting: refilling, taking supplies, repairing and reviving. */
public record Chores(Battlefield field, Casualties casualties, Chronicle chronicle) {
    /** Shares of a point of health, added up, fall a hair short of it. */
    private static final double WHOLE_POINT = 1 - 1e-9;

    void startRefill(LiveDefender defender) {
        defender.unload();
        defender.refilledAt = field.tick + defender.refill;
        defender.nextShot = Math.max(defender.nextShot, defender.refilledAt);
        defender.count(Tally.REFILLS, 1);
        chronicle.beganRefill(defender);
        finishRefillIfDue(defender);
    }

    void finishRefillIfDue(LiveDefender defender) {
        if (field.tick >= defender.refilledAt) {
            defender.refilledAt = LiveDefender.NEVER;
            defender.load();
            chronicle.refilled(defender);
        }
    }

    /** Fills up a defender from each supply under it that it has a use for. */
    void takeSupplies(LiveDefender defender) {
        for (int number = 0; number < field.supplies.size(); number++) {
            LiveSupply supply = field.supplies.get(number);
            boolean isAmmo = supply.gives() == Supply.Goods.AMMO;
            if (supply.index == defender.index
                    && supply.backIn() == 0
                    && defender.health > 0
                    && (isAmmo ? defender.ammoLeft() < 1 : defender.health < defender.fullHealth)) {
                supply.backAt = field.tick + supply.every;
                chronicle.supplied(defender, supply);
                if (isAmmo) {
                    defender.restock();
                    refillIfEmpty(defender);
                } else {
                    casualties.heal(defender);
                }
            }
        }
    }

    void refillIfEmpty(LiveDefender defender) {
        if (defender.shots == 0 && defender.canStartRefill()) {
            startRefill(defender);
        }
    }

    /** Returns the barrier's cell there, if the defender may repair it. */
    @Nullable
    LiveBarrier repairable(LiveDefender defender, int x, int y) {
        if (defender.repair == 0 || Math.abs((long) x - defender.x) + Math.abs((long) y - defender.y) != 1) {
            return null;
        }
        LiveBarrier barrier = field.terrain.barrierAt(field.grid.index(x, y));
        return barrier != null && barrier.needsRepair() ? barrier : null;
    }

    void repair(LiveDefender defender, LiveBarrier barrier) {
        barrier.work = Math.min(1, barrier.work + 1.0 / defender.repair);
        if (barrier.work >= WHOLE_POINT && (barrier.stands() || field.isEmpty(barrier.index))) {
            barrier.work = 0;
            barrier.regainedThisWave++;
            field.terrain.setHealth(barrier, barrier.health + 1);
            defender.count(Tally.REPAIRS, 1);
            chronicle.repaired(defender, barrier);
        }
    }

    boolean canRevive(LiveDefender defender, LiveDefender mate) {
        return defender.revive > 0 && mate.isDowned() && field.moveBetween(defender.index, mate.index) != Actor.NO_MOVE;
    }

    /** Works on a downed team-mate, unless another is at it, and returns whether it did. */
    boolean revive(LiveDefender defender, LiveDefender mate) {
        boolean isUnderWay = mate.reviveWork > 0 && mate.revivedLastAt >= field.tick - 1;
        if (isUnderWay && mate.reviver != defender.id) {
            return false;
        }
        mate.reviveWork = isUnderWay ? mate.reviveWork + 1 : 1;
        mate.reviver = defender.id;
        mate.revivedLastAt = field.tick;
        if (mate.reviveWork >= defender.revive && field.isFree(mate.index)) {
            casualties.raise(mate, defender);
        }
        return true;
    }
}
