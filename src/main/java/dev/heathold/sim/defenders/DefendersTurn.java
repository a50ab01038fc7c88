package dev.heathold.sim.defenders;

import dev.heathold.sim.Tally;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Casualties;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.RandomStream;
import dev.heathold.sim.field.Senses;
import dev.heathold.sim.waves.Waves;

/** The defenders' part of a tick: each moves, shoots or works. Effects are immediate. */
public record DefendersTurn(
        Battlefield field,
        Waves waves,
        Orders orders,
        Chores chores,
        Casualties casualties,
        Senses senses,
        Chronicle chronicle,
        RandomStream random) {
    /** Hands out supplies, and finishes the refills, healing and bleeding that are due, so that tactics see what came of them. */
    public void tend() {
        for (int i = 0; i < field.team.size(); i++) {
            LiveDefender defender = field.team.get(i);
            if ((field.tick >= defender.nextDue() || !field.supplies.isEmpty()) && !casualties.isLost()) {
                casualties.tend(defender);
                chores.takeSupplies(defender);
                chores.finishRefillIfDue(defender);
            }
        }
    }

    public void play() {
        for (int i = 0; i < field.team.size(); i++) {
            LiveDefender defender = field.team.get(i);
            if (defender.health > 0 && defender.roseAt != field.tick) {
                act(defender);
            }
        }
    }

    private void act(LiveDefender defender) {
        defender.stride += defender.speed;
        boolean inDoor = defender.doorMove != Actor.NO_MOVE;
        int choice = inDoor ? defender.doorMove : orders.carryOut(defender);
        defender.choice = choice;
        if (choice < 0) {
            defender.stand();
        } else if (field.tryMove(defender, choice)) {
            defender.count(Tally.MOVES, 1);
            chronicle.moved(defender);
        }
        // One that must turn does so while its gun reloads too.
        if ((field.tick < defender.nextShot && defender.turn == 0) || defender.isOutOfAmmo()) {
            return;
        }
        if (choice == Actor.NO_MOVE) {
            shoot(defender, defender.accuracy);
        } else if (defender.movingAccuracy > 0
                && choice != Orders.WORKED
                && !inDoor
                && defender.doorMove == Actor.NO_MOVE) {
            shoot(defender, defender.movingAccuracy);
        }
    }

    private void shoot(LiveDefender defender, double accuracy) {
        LiveZombie target = defender.aim != null && field.targeting.canShoot(defender, defender.aim)
                ? defender.aim
                : field.targeting.nearestTo(defender);
        if (target == null || (defender.turn > 0 && !Facing.turn(defender, target)) || field.tick < defender.nextShot) {
            return;
        }
        defender.nextShot = field.tick + defender.reload;
        defender.lastTarget = target;
        defender.count(Tally.SHOTS, 1);
        boolean hit = random.next() < accuracy;
        chronicle.shot(defender, target, hit);
        senses.hear(defender);
        if (hit) {
            hit(defender, target);
        }
        defender.spendAShot();
        chores.refillIfEmpty(defender);
    }

    private void hit(LiveDefender defender, LiveZombie target) {
        defender.count(Tally.HITS, 1);
        wound(defender, target);
        if (defender.pierce > 0 || defender.splash > 0) {
            for (LiveZombie other : Collateral.of(field, defender, target)) {
                chronicle.alsoHit(defender, target, other);
                wound(defender, other);
            }
        }
    }

    private void wound(LiveDefender defender, LiveZombie target) {
        int taken = Math.min(target.health, defender.damage);
        target.health -= taken;
        target.alert(field.tick);
        if (defender.stun > 0) {
            target.stunnedUntil = Math.max(target.stunnedUntil, field.tick + defender.stun);
            field.wake(target);
        }
        defender.count(Tally.DAMAGE, taken);
        if (target.health == 0) {
            defender.count(Tally.KILLS, 1);
            chronicle.killed(target);
            field.remove(target);
            waves.clock.killed(target.wave, field.tick);
        }
    }
}
