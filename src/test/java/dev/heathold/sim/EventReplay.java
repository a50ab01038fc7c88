package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.ZombieKind;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** A run's state, worked out from its scenario and its events alone. */
final class EventReplay {
    private final Scenario room;
    private final Map<Integer, Frame.Body> zombies = new TreeMap<>();
    private final Map<Integer, String> kinds = new HashMap<>();
    private final Map<Integer, Frame.Body> team = new TreeMap<>();
    private final Map<Integer, Integer> shots = new HashMap<>();
    private final Map<Cell, Integer> barriers = new HashMap<>();
    private final Map<Integer, Integer> reserves = new HashMap<>();
    private final Map<Cell, Integer> poolTicksLeft = new TreeMap<>();
    private int kills;

    EventReplay(Scenario room) {
        this.room = room;
        for (int id = 0; id < room.defenders().size(); id++) {
            int health = setting(id, Settings.DEFENDER_HEALTH);
            team.put(id, new Frame.Body(id, room.defenders().get(id).at(), health, health, 0));
            shots.put(id, setting(id, Settings.DEFENDER_MAGAZINE));
            reserves.put(
                    id,
                    setting(id, Settings.DEFENDER_RESERVE) == 0
                            ? Integer.MAX_VALUE / 2
                            : setting(id, Settings.DEFENDER_RESERVE));
        }
        room.barriers()
                .forEach(barrier -> barrier.cells().forEach(cell -> barriers.put(cell, barrier.get(Barrier.HEALTH))));
    }

    private int setting(int defender, Setting<Integer> setting) {
        return room.settingsOf(room.defenders().get(defender)).get(setting);
    }

    private Settings kindOf(int zombie) {
        return room.settingsOf(room.allKinds().stream()
                .filter(kind -> kind.name().equals(kinds.getOrDefault(zombie, "zombie")))
                .findFirst()
                .orElseThrow());
    }

    private void move(Map<Integer, Frame.Body> bodies, int id, Cell to) {
        assertThat(bodies.get(id).at().squaredDistanceTo(to)).isBetween(1.0, room.get(Settings.MOVES) == 8 ? 2.0 : 1.0);
        bodies.compute(id, (same, body) -> new Frame.Body(id, to, body.health(), body.fullHealth(), body.kind()));
    }

    private static void heal(Map<Integer, Frame.Body> bodies, int id, int change) {
        bodies.compute(
                id,
                (same, body) -> new Frame.Body(
                        id, body.at(), Math.max(0, body.health() + change), body.fullHealth(), body.kind()));
    }

    void apply(Event event) {
        if (event instanceof Event.Spawned spawned) {
            zombies.put(
                    spawned.zombie(),
                    new Frame.Body(
                            spawned.zombie(),
                            spawned.at(),
                            spawned.health(),
                            spawned.health(),
                            room.allKinds().stream()
                                    .map(ZombieKind::name)
                                    .toList()
                                    .indexOf(spawned.kind())));
            kinds.put(spawned.zombie(), spawned.kind());
        } else if (event instanceof Event.ZombieMoved moved) {
            move(zombies, moved.zombie(), moved.to());
        } else if (event instanceof Event.DefenderMoved moved) {
            move(team, moved.defender(), moved.to());
        } else if (event instanceof Event.Shot shot) {
            heal(zombies, shot.zombie(), shot.hit() ? -setting(shot.defender(), Settings.DEFENDER_DAMAGE) : 0);
            assertThat((setting(shot.defender(), Settings.DEFENDER_MAGAZINE) > 0 ? shots : reserves)
                            .merge(shot.defender(), -1, Integer::sum))
                    .isNotNegative();
        } else if (event instanceof Event.AlsoHit also) {
            heal(zombies, also.zombie(), -setting(also.defender(), Settings.DEFENDER_DAMAGE));
        } else if (event instanceof Event.Pooled pooled) {
            pooled.cells().forEach(cell -> poolTicksLeft.merge(cell, pooled.ticks() + 1, Math::max));
        } else if (event instanceof Event.Burned burned) {
            assertThat(poolTicksLeft).containsKey(team.get(burned.defender()).at());
            heal(team, burned.defender(), -burned.damage());
        } else if (event instanceof Event.Supplied supplied) {
            int id = supplied.defender();
            assertThat(room.supplies().get(supplied.supply()).at())
                    .isEqualTo(team.get(id).at());
            if (room.supplies().get(supplied.supply()).get(Supply.GIVES) == Supply.Goods.AMMO) {
                reserves.put(
                        id,
                        setting(id, Settings.DEFENDER_RESERVE)
                                + setting(id, Settings.DEFENDER_MAGAZINE)
                                - shots.get(id));
            }
        } else if (event instanceof Event.Bite bite) {
            heal(team, bite.defender(), bite.hit() ? -kindOf(bite.zombie()).get(Settings.ZOMBIE_DAMAGE) : 0);
        } else if (event instanceof Event.Killed killed) {
            assertThat(zombies.remove(killed.zombie()).health()).isZero();
            kills++;
        } else if (event instanceof Event.Fell fell) {
            assertThat(team.remove(fell.defender()).health()).isZero();
        } else if (event instanceof Event.Blow blow) {
            assertThat(blow.healthLeft())
                    .isEqualTo(Math.max(
                            0,
                            barriers.put(blow.to(), blow.healthLeft())
                                    - kindOf(blow.zombie()).get(Settings.ZOMBIE_SMASH)));
        } else if (event instanceof Event.Repaired repaired) {
            barriers.merge(repaired.at(), 1, Integer::sum);
        } else if (event instanceof Event.GateOpened opened) {
            barriers.remove(opened.at());
        } else if (event instanceof Event.Refused refused) {
            assertThat(refused.cause()).isNotBlank();
        } else if (event instanceof Event.Ordered ordered) {
            assertThat(team.get(ordered.order().defender()).health()).isPositive();
        } else if (event instanceof Event.RefillBegan began) {
            reserves.merge(began.defender(), shots.put(began.defender(), 0), Integer::sum);
        } else if (event instanceof Event.Refilled refilled) {
            int loaded = Math.min(
                    reserves.get(refilled.defender()), setting(refilled.defender(), Settings.DEFENDER_MAGAZINE));
            shots.put(refilled.defender(), loaded);
            reserves.merge(refilled.defender(), -loaded, Integer::sum);
        } else if (event instanceof Event.Healed healed) {
            heal(
                    team,
                    healed.defender(),
                    team.get(healed.defender()).fullHealth()
                            - team.get(healed.defender()).health());
        } else if (event instanceof Event.Revived revived) {
            heal(team, revived.defender(), revived.health());
        } else {
            assertThat(team.get(((Event.Downed) event).defender()).health()).isZero();
        }
    }

    /** Ends the tick, and holds what it has worked out to a frame. */
    boolean matches(Frame frame, boolean isLost) {
        poolTicksLeft.replaceAll((cell, ticks) -> ticks - 1);
        poolTicksLeft.values().removeIf(ticks -> ticks == 0);
        // A run that is lost stops in the middle of its tick, before the pools have aged.
        return (isLost
                        || poolTicksLeft.keySet().containsAll(frame.effects().pools())
                        || frame.ticks() == room.get(Settings.MAX_TICKS))
                && List.copyOf(zombies.values()).equals(frame.zombies())
                && kills == frame.kills()
                && List.copyOf(team.values())
                        .equals(frame.team().stream()
                                .map(Frame.DefenderStatus::body)
                                .toList())
                && frame.team().stream()
                        .allMatch(status ->
                                status.shots() == shots.get(status.body().id()))
                && barriers.equals(frame.barriers().stream()
                        .collect(Collectors.toMap(Frame.BarrierStatus::at, Frame.BarrierStatus::health)));
    }
}
