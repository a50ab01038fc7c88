package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.Flood;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.Casualties;
import dev.heathold.sim.field.Chronicle;
import dev.heathold.sim.field.LiveBarrier;
import dev.heathold.sim.field.LiveDefender;
import dev.heathold.sim.field.LiveZombie;
import dev.heathold.sim.field.RandomStream;
import dev.heathold.sim.field.Senses;
import java.util.List;
import java.util.Objects;

/** The zombies' part of a tick: each bites, strikes a barrier or moves. Effects are immediate. */
public final class ZombiesTurn {
    private final Battlefield field;
    private final Chases chases;
    private final Senses senses;
    private final Casualties casualties;
    private final Chronicle chronicle;
    private final RandomStream random;

    /** The chases' revision for which zombies queue. */
    private long revision = -1;

    public ZombiesTurn(
            Battlefield field,
            Chases chases,
            Senses senses,
            Casualties casualties,
            Chronicle chronicle,
            RandomStream random) {
        this.field = field;
        this.chases = chases;
        this.senses = senses;
        this.casualties = casualties;
        this.chronicle = chronicle;
        this.random = random;
    }

    /** Returns how many zombies stood in a queue as they had before, which takes next to no work. */
    public int play() {
        if (casualties.isLost()) {
            return 0;
        }
        wakeIfWaysChanged();
        List<LiveZombie> zombies = field.zombies;
        field.anyQueues &= !zombies.isEmpty();
        int tick = field.tick;
        int queued = 0;
        for (int i = 0, count = zombies.size(); i < count; i++) {
            LiveZombie zombie = zombies.get(i);
            if (field.isQueuing(zombie)) {
                zombie.heldUpAt = tick;
                queued++;
            } else if (zombie.kind.isPlain && tick >= zombie.stunnedUntil && field.isClearRound(zombie.index)) {
                zombie.stride += zombie.kind.speed;
                if (zombie.stride >= Flood.ONE) {
                    walk(zombie);
                }
            } else if ((zombie.kind.notice == 0 || senses.hunts(zombie)) && tick >= zombie.stunnedUntil) {
                act(zombie);
                if (casualties.isLost()) {
                    break;
                }
            }
        }
        return queued;
    }

    private void wakeIfWaysChanged() {
        if (revision != chases.revision()) {
            revision = chases.revision();
            field.wakeAll();
        }
    }

    /** Most of a siege is zombies on their way with nothing in it, whose first choice is all that need be looked at. */
    private void walk(LiveZombie zombie) {
        int move = chases.of(zombie.kind).firstChoice(zombie.index);
        if (move == Actor.NO_MOVE || !field.isFree(zombie.index + field.grid.step(move))) {
            advance(zombie, 0);
        } else if (field.tryMove(zombie, move)) {
            zombie.wandering = Actor.NO_MOVE;
            chronicle.moved(zombie);
        }
    }

    private void act(LiveZombie zombie) {
        zombie.stride += zombie.kind.speed;
        if (field.terrain.boardsOn(zombie.index) != null) {
            waitAtTheBoards(zombie);
            return;
        }
        LiveDefender prey = field.prey(zombie);
        prey = prey == null && zombie.kind.range > 0 ? field.preyInRange(zombie) : prey;
        if (prey != null) {
            zombie.stand();
            bite(zombie, prey);
            return;
        }
        int blows = field.terrain.hasBreakable() ? chases.blowsFrom(zombie.kind, zombie.index) : 0;
        // With less of a stride no move is paid for, so only a blow could be chosen.
        if (zombie.stride >= Flood.ONE || blows != 0) {
            advance(zombie, blows);
        }
    }

    private void advance(LiveZombie zombie, int blows) {
        ChaseRule chase = chases.of(zombie.kind);
        int move = chase.choose(zombie, field.freeMoves(zombie.index) | blows);
        if (move == Actor.NO_MOVE && zombie.kind.jostles) {
            zombie.heldUpAt = field.tick;
            move = new DirectChase(field).leastBad(zombie.index, field.freeMoves(zombie.index));
        }
        if (move == Actor.NO_MOVE) {
            zombie.stand();
            zombie.heldUpAt = field.tick;
            // One that must notice has to look round in every tick.
            if (zombie.stride == Flood.ONE && zombie.kind.notice == 0) {
                field.queue(zombie, zombie.kind.jostles ? ChaseRule.ANY_MOVE : chase.hopedFor(zombie.index));
            }
        } else if (((blows >> move) & 1) != 0) {
            zombie.stand();
            zombie.heldUpAt = field.tick;
            strike(zombie, zombie.index + field.grid.step(move));
        } else if (field.tryMove(zombie, move)) {
            zombie.wandering = Actor.NO_MOVE;
            chronicle.moved(zombie);
        }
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
            boolean hit = random.next() < zombie.kind.bite;
            chronicle.bit(zombie, prey, hit);
            if (hit && zombie.kind.poolTicks > 0) {
                chronicle.pooled(zombie, field.pools.spill(zombie, prey.index, field.tick));
            }
            if (hit) {
                casualties.wound(prey, zombie);
                wakeIfWaysChanged();
            }
        }
    }

    private void strike(LiveZombie zombie, int index) {
        if (field.tick >= zombie.nextStrike) {
            zombie.nextStrike = field.tick + zombie.kind.recover;
            LiveBarrier barrier = Objects.requireNonNull(field.terrain.barrierAt(index));
            field.terrain.setHealth(barrier, Math.max(0, barrier.health - zombie.kind.smash));
            chronicle.struck(zombie, barrier);
            wakeIfWaysChanged();
        }
    }
}
