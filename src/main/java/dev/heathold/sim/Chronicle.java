package dev.heathold.sim;

import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Keeps a run's tallies and, while somebody watches, the events of the last tick. */
final class Chronicle {
    private final Battlefield field;
    private final List<Event> events = new ArrayList<>();
    private boolean watched;

    int kills;
    OptionalInt firstBite = OptionalInt.empty();
    Optional<Result.Breach> breach = Optional.empty();

    Chronicle(Battlefield field) {
        this.field = field;
    }

    void restart() {
        events.clear();
        kills = 0;
        firstBite = OptionalInt.empty();
        breach = Optional.empty();
    }

    void beginTick(boolean isWatched) {
        events.clear();
        watched = isWatched;
    }

    List<Event> events() {
        return events;
    }

    void spawned(Zombie zombie) {
        if (watched) {
            events.add(new Event.Spawned(zombie.id, cellOf(zombie), zombie.entrance, zombie.health));
        }
    }

    void moved(Zombie zombie) {
        if (watched) {
            events.add(new Event.ZombieMoved(zombie.id, cellOf(zombie)));
        }
    }

    void moved(Guard guard) {
        if (watched) {
            events.add(new Event.DefenderMoved(guard.id, cellOf(guard)));
        }
    }

    void shot(Guard guard, Zombie zombie, boolean hit) {
        if (watched) {
            events.add(new Event.Shot(guard.id, zombie.id, cellOf(guard), cellOf(zombie), hit));
        }
    }

    void bit(Zombie zombie, Guard guard, boolean hit) {
        if (firstBite.isEmpty()) {
            firstBite = OptionalInt.of(field.tick);
        }
        if (watched) {
            events.add(new Event.Bite(zombie.id, guard.id, cellOf(zombie), cellOf(guard), hit));
        }
    }

    void killed(Zombie zombie) {
        kills++;
        if (watched) {
            events.add(new Event.Killed(zombie.id, cellOf(zombie)));
        }
    }

    void fell(Guard guard, Zombie biter) {
        if (breach.isEmpty()) {
            breach = Optional.of(new Result.Breach(field.tick, guard.id, cellOf(guard), biter.entrance));
        }
        if (watched) {
            events.add(new Event.Fell(guard.id, cellOf(guard)));
        }
    }

    static Cell cellOf(Actor actor) {
        return new Cell(actor.x, actor.y);
    }
}
