package dev.heathold.sim.field;

import dev.heathold.bots.Order;
import dev.heathold.sim.Event;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;

/** Keeps a run's counts and, while somebody watches, the events of the last tick. */
public final class Chronicle {
    private final Battlefield field;
    private final List<Event> events = new ArrayList<>();
    private boolean watched;

    public int kills;
    public OptionalInt firstBite = OptionalInt.empty();

    public Chronicle(Battlefield field) {
        this.field = field;
    }

    public void restart() {
        events.clear();
        kills = 0;
        firstBite = OptionalInt.empty();
    }

    public void beginTick(boolean isWatched) {
        if (watched) {
            events.clear();
        }
        watched = isWatched;
    }

    public List<Event> events() {
        return events;
    }

    public void ordered(Order order) {
        if (watched) {
            events.add(new Event.Ordered(order));
        }
    }

    public void refused(Order order, String cause) {
        note(() -> new Event.Refused(order, cause));
    }

    public void spawned(LiveZombie zombie) {
        if (watched) {
            events.add(new Event.Spawned(zombie.id, zombie.at(), zombie.entrance, zombie.health, zombie.kind.name));
        }
    }

    public void moved(LiveZombie zombie) {
        if (watched) {
            events.add(new Event.ZombieMoved(zombie.id, zombie.at()));
        }
    }

    public void moved(LiveDefender defender) {
        if (watched) {
            events.add(new Event.DefenderMoved(defender.id, defender.at()));
        }
    }

    public void shot(LiveDefender defender, LiveZombie zombie, boolean hit) {
        if (watched) {
            events.add(new Event.Shot(defender.id, zombie.id, defender.at(), zombie.at(), hit));
        }
    }

    public void bit(LiveZombie zombie, LiveDefender defender, boolean hit) {
        if (firstBite.isEmpty()) {
            firstBite = OptionalInt.of(field.tick);
        }
        if (watched) {
            events.add(new Event.Bite(zombie.id, defender.id, zombie.at(), defender.at(), hit));
        }
    }

    public void killed(LiveZombie zombie) {
        kills++;
        if (watched) {
            events.add(new Event.Killed(zombie.id, zombie.at()));
        }
    }

    public void alsoHit(LiveDefender defender, LiveZombie target, LiveZombie zombie) {
        note(() -> new Event.AlsoHit(defender.id, zombie.id, target.at(), zombie.at()));
    }

    public void pooled(LiveZombie zombie, Pools.Pool pool) {
        note(() -> new Event.Pooled(
                zombie.id, pool.cells().stream().mapToObj(field.grid::cellAt).toList(), zombie.kind.poolTicks));
    }

    void burned(LiveDefender defender, Pools.Pool pool) {
        note(() -> new Event.Burned(defender.id, defender.at(), pool.damage()));
    }

    public void supplied(LiveDefender defender, LiveSupply supply) {
        note(() -> new Event.Supplied(defender.id, supply.number()));
    }

    public void struck(LiveZombie zombie, LiveBarrier barrier) {
        note(() -> new Event.Blow(zombie.id, zombie.at(), barrier.at(), barrier.health));
    }

    public void repaired(LiveDefender defender, LiveBarrier barrier) {
        note(() -> new Event.Repaired(defender.id, barrier.at(), barrier.health));
    }

    void opened(LiveBarrier gate) {
        note(() -> new Event.GateOpened(gate.at()));
    }

    public void beganRefill(LiveDefender defender) {
        note(() -> new Event.RefillBegan(defender.id));
    }

    public void refilled(LiveDefender defender) {
        note(() -> new Event.Refilled(defender.id));
    }

    void healed(LiveDefender defender) {
        note(() -> new Event.Healed(defender.id));
    }

    void downed(LiveDefender defender) {
        note(() -> new Event.Downed(defender.id, defender.at()));
    }

    void revived(LiveDefender defender, LiveDefender reviver) {
        note(() -> new Event.Revived(defender.id, reviver.id, defender.health));
    }

    void fell(LiveDefender defender) {
        note(() -> new Event.Fell(defender.id, defender.at()));
    }

    /** For the rarer events, where a lambda costs nothing that shows. */
    private void note(Supplier<Event> event) {
        if (watched) {
            events.add(event.get());
        }
    }
}
