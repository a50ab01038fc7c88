package dev.heathold.sim;

import dev.heathold.grid.Flood;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;

/** The two sides' turns in a tick. Effects are immediate. */
final class Combat {
    private final Battlefield field;
    private final Chronicle chronicle;
    private final Dice dice;
    private final long zombieSpeed;
    private final double biteChance;

    Combat(Scenario scenario, Battlefield field, Chronicle chronicle, Dice dice) {
        this.field = field;
        this.chronicle = chronicle;
        this.dice = dice;
        zombieSpeed = Actor.strideOf(scenario.get(Settings.ZOMBIE_SPEED));
        biteChance = scenario.get(Settings.ZOMBIE_BITE);
    }

    void playDefenders() {
        for (int place = 0; place < field.guards.size(); place++) {
            Guard guard = field.guards.get(place);
            guard.stride += guard.speed;
            int move = guard.drill.choose(guard);
            if (move < 0) {
                guard.stand();
            } else if (field.tryMove(guard, move)) {
                chronicle.moved(guard);
            }
            if (move == Drill.STAND && field.tick >= guard.nextShot) {
                shoot(guard);
            }
        }
    }

    private void shoot(Guard guard) {
        Zombie target = field.target(guard, guard.index, guard.x, guard.y);
        if (target == null) {
            return;
        }
        guard.nextShot = field.tick + guard.reload;
        boolean hit = dice.next() < guard.accuracy;
        chronicle.shot(guard, target, hit);
        if (hit && --target.health == 0) {
            chronicle.killed(target);
            field.remove(target);
        }
    }

    void playZombies(Hunt hunt) {
        for (int place = 0; place < field.zombies.size() && !field.guards.isEmpty(); place++) {
            Zombie zombie = field.zombies.get(place);
            zombie.stride += zombieSpeed;
            Guard prey = field.prey(zombie);
            if (prey != null) {
                zombie.stand();
                bite(zombie, prey);
            } else if (zombie.stride >= Flood.ONE) {
                // With less than that, no move is paid for, so there is nothing to choose.
                move(zombie, hunt.choose(zombie, field.freeMoves(zombie.index)));
            }
        }
    }

    private void bite(Zombie zombie, Guard prey) {
        boolean hit = dice.next() < biteChance;
        chronicle.bit(zombie, prey, hit);
        if (hit && --prey.health == 0) {
            prey.fell = field.tick;
            chronicle.fell(prey, zombie);
            field.remove(prey);
        }
    }

    private void move(Zombie zombie, int move) {
        if (move == Actor.NO_MOVE) {
            zombie.stand();
        } else if (field.tryMove(zombie, move)) {
            zombie.wandering = Actor.NO_MOVE;
            chronicle.moved(zombie);
        }
    }
}
