package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.Flood;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Casualties;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.Dice;
import dev.heathold.sim.field.LiveBarrier;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.Senses;
import java.util.Objects;

/** The zombies' part of a tick: each bites, strikes a barrier or moves. Effects are immediate. */
public record ZombiesTurn(
        Battlefield field, Chases chases, Senses senses, Casualties casualties, Chronicle chronicle, Dice dice) {
    /** Returns how many zombies stood in a queue as they had before, which takes next to no work. */
    public int play() {
        int queued = 0;
        for (int place = 0; place < field.zombies.size() && !casualties.isLost(); place++) {
            LiveZombie zombie = field.zombies.get(place);
            if ((zombie.kind.notice > 0 && !senses.hunts(zombie)) || field.tick < zombie.stunnedUntil) {
                continue;
            } else if (zombie.queuedIn == chases.revision() && field.isStill(zombie.index)) {
                zombie.heldUpAt = field.tick;
                queued++;
                continue;
            }
            zombie.queuedIn = -1;
            zombie.stride += zombie.kind.speed;
            if (field.terrain.boardsOn(zombie.index) != null) {
                waitAtTheBoards(zombie);
                continue;
            }
            LiveDefender prey = field.prey(zombie);
            prey = prey == null && zombie.kind.range > 0 ? field.preyInRange(zombie) : prey;
            if (prey != null) {
                zombie.stand();
                bite(zombie, prey);
                continue;
            }
            int blows = field.terrain.hasBreakable() ? chases.blowsFrom(zombie.kind, zombie.index) : 0;
            // With less of a stride no move is paid for, so only a blow could be chosen.
            if (zombie.stride >= Flood.ONE || blows != 0) {
                int move = chases.of(zombie.kind).choose(zombie, field.freeMoves(zombie.index) | blows);
                if (move == Actor.NO_MOVE && zombie.kind.jostles) {
                    zombie.heldUpAt = field.tick;
                    move = new DirectChase(field).leastBad(zombie.index, field.freeMoves(zombie.index));
                }
                if (move == Actor.NO_MOVE) {
                    zombie.stand();
                    zombie.heldUpAt = field.tick;
                    zombie.queuedIn = zombie.stride == Flood.ONE ? chases.revision() : -1;
                    field.markStill(zombie.index);
                } else if (((blows >> move) & 1) != 0) {
                    zombie.stand();
                    zombie.heldUpAt = field.tick;
                    strike(zombie, zombie.index + field.grid.step(move));
                } else if (field.tryMove(zombie, move)) {
                    zombie.wandering = Actor.NO_MOVE;
                    chronicle.moved(zombie);
                }
            }
        }
        return queued;
    }

    /** On a boarded entrance a zombie is still outside: it can be shot, but can neither bite nor come in. */
    private void waitAtTheBoards(LiveZombie zombie) {
        zombie.stand();
        zombie.heldUpAt = field.tick;
        if (zombie.kind.smash > 0) {
            strike(zombie, zombie.index);
        }
    }

    private void bite(LiveZombie zombie, LiveDefender prey) {
        if (field.tick >= zombie.nextStrike) {
            zombie.nextStrike = field.tick + zombie.kind.recover;
            boolean hit = dice.next() < zombie.kind.bite;
            chronicle.bit(zombie, prey, hit);
            if (hit && zombie.kind.poolTicks > 0) {
                chronicle.pooled(zombie, field.pools.spill(zombie, prey.index, field.tick));
            }
            if (hit) {
                casualties.wound(prey, zombie);
            }
        }
    }

    private void strike(LiveZombie zombie, int index) {
        if (field.tick >= zombie.nextStrike) {
            zombie.nextStrike = field.tick + zombie.kind.recover;
            LiveBarrier barrier = Objects.requireNonNull(field.terrain.barrierAt(index));
            field.terrain.setHealth(barrier, Math.max(0, barrier.health - zombie.kind.smash));
            chronicle.struck(zombie, barrier);
        }
    }
}
