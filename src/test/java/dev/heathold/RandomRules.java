package dev.heathold;

import dev.heathold.bots.Bot;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Breaks;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Pace;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Seeded scenarios that mix every rule, however badly they go together. */
public final class RandomRules {
    private final Random random;

    private RandomRules(long seed) {
        random = new Random(seed * 6151);
    }

    public static Scenario scenario(long seed) {
        return new RandomRules(seed).on(Rooms.noise(seed, 14, 10, 3));
    }

    private Scenario on(Scenario room) {
        List<Cell> free = new ArrayList<>(Rooms.walkable(room.grid()));
        free.removeAll(room.entranceCells());
        Collections.shuffle(free, random);
        if (random.nextBoolean()) {
            // A team that stands together can revive, and has the barriers at hand.
            Cell centre = free.get(0);
            free.sort(Comparator.comparingDouble(centre::squaredDistanceTo));
        }
        return room.toBuilder()
                .entrances(IntStream.range(0, 3)
                        .mapToObj(number -> room.entrances()
                                .get(number)
                                .withName("door " + number)
                                .with(Entrance.FROM_WAVE.is(oneOf(1, 1, 3)))
                                .with(Entrance.SHUT.is(random.nextInt(6) == 0)))
                        .toList())
                .barriers(IntStream.range(0, 6)
                        .mapToObj(number -> barrier(free.subList(4 + 3 * number, 7 + 3 * number)))
                        .toList())
                .supplies(free.subList(0, 4).stream()
                        .skip(random.nextInt(5))
                        .map(cell -> Supply.of(
                                cell, Supply.GIVES.is(oneOf(Supply.Goods.values())), Supply.EVERY.is(oneOf(0, 30))))
                        .toList())
                .kinds(List.of(
                        new ZombieKind("first", zombie(), List.of()), new ZombieKind("second", zombie(), List.of())))
                .roles(List.of(new Role("role", defender(), List.of())))
                .defenders(free.subList(0, 1 + random.nextInt(4)).stream()
                        .map(cell -> Defender.standingOn(cell)
                                .withRole(oneOf("", "role"))
                                .with(Settings.DEFENDER_VITAL.is(random.nextInt(8) == 0)))
                        .toList())
                .groups(List.of(group(""), group("first"), group("second")))
                .settings(Settings.DEFAULTS.with(zombie()).with(defender()).with(waves()))
                .build();
    }

    private Barrier barrier(List<Cell> cells) {
        return Barrier.of(
                cells,
                Barrier.HEALTH.is(oneOf(0, 1, 4, 12)),
                Barrier.SEE_THROUGH.is(random.nextBoolean()),
                Barrier.DOOR.is(random.nextBoolean()),
                Barrier.OPENS_AT_WAVE.is(oneOf(0, 0, 0, 3)));
    }

    private List<SettingValue<?>> zombie() {
        return List.of(
                Settings.ZOMBIE_HEALTH.is(oneOf(1, 3, 8)),
                Settings.ZOMBIE_SPEED.is(oneOf(0.2, 0.5, 1.0)),
                Settings.ZOMBIE_DAMAGE.is(oneOf(0, 1, 4, 4)),
                Settings.ZOMBIE_RECOVER.is(oneOf(1, 3)),
                Settings.ZOMBIE_SMASH.is(oneOf(0, 1, 5)),
                Settings.ZOMBIE_BREAKS.is(oneOf(Breaks.values())),
                Settings.ZOMBIE_NOTICE.is(oneOf(0.0, 0.0, 0.0, 5.0)),
                Settings.ZOMBIE_HEARING.is(oneOf(0.0, 9.0)),
                Settings.ZOMBIE_FORGET.is(oneOf(0, 20)),
                Settings.ZOMBIE_JOSTLES.is(oneOf(false, false, true)),
                Settings.ZOMBIE_RANGE.is(oneOf(0.0, 0.0, 4.0)),
                Settings.ZOMBIE_POOL.is(oneOf(0.0, 1.5)),
                Settings.ZOMBIE_POOL_TICKS.is(oneOf(0, 0, 6)),
                Settings.CHASE.is(oneOf(Chase.values())));
    }

    private List<SettingValue<?>> defender() {
        return List.of(
                Settings.DEFENDER_RANGE.is(oneOf(1.5, 6.0)),
                Settings.DEFENDER_DAMAGE.is(oneOf(1, 3)),
                Settings.DEFENDER_MAGAZINE.is(oneOf(0, 1, 5)),
                Settings.DEFENDER_REFILL.is(oneOf(0, 6)),
                Settings.DEFENDER_MOVING_ACCURACY.is(oneOf(0.0, 0.5)),
                Settings.DEFENDER_HEAL.is(oneOf(0, 15)),
                Settings.DEFENDER_REPAIR.is(oneOf(0, 1, 3)),
                Settings.DEFENDER_BLEED.is(oneOf(0, 10, 80)),
                Settings.DEFENDER_REVIVE.is(oneOf(0, 1, 4)),
                Settings.DEFENDER_LIVES.is(oneOf(0, 1)),
                Settings.DEFENDER_STUN.is(oneOf(0, 0, 3)),
                Settings.DEFENDER_TURN.is(oneOf(0.0, 0.0, 4.5)),
                Settings.DEFENDER_PIERCE.is(oneOf(0, 2)),
                Settings.DEFENDER_SPLASH.is(oneOf(0.0, 1.5)),
                Settings.DEFENDER_LEADS.is(oneOf(false, false, false, false, true)),
                Settings.DEFENDER_RESERVE.is(oneOf(0, 0, 12)),
                Settings.TACTIC.is(oneOf(Tactic.HOLD, Tactic.FALLBACK, Tactic.FOCUS, Tactic.KITE, Tactic.SQUAD)));
    }

    private List<SettingValue<?>> waves() {
        return List.of(
                Settings.WAVE_COUNT.is(oneOf(0, 4)),
                Settings.WAVE_EVERY.is(oneOf(1, 25)),
                Settings.WAVE_PACE.is(oneOf(Pace.values())),
                Settings.WAVE_JITTER.is(oneOf(0.0, 1.0)),
                Settings.WAVE_SPREAD.is(oneOf(0.0, 2.0)),
                Settings.WAVE_GAP.is(oneOf(0, 2)),
                Settings.WAVE_MAX_ALIVE.is(oneOf(0, 5)),
                Settings.WAVE_BACKLOG.is(oneOf(0, 60)),
                Settings.WAVE_HARDEN.is(oneOf(0.0, 0.3)),
                Settings.WAVE_PER_DEFENDER.is(oneOf(0.0, 0.5)),
                Settings.WAVE_UNSEEN.is(oneOf(false, false, true)),
                Settings.WAVE_NEAREST.is(oneOf(0.0, 0.0, 6.0)),
                Settings.WAVE_FARTHEST.is(oneOf(0.0, 0.0, 9.0)),
                Settings.MOVES.is(oneOf(8, 8, 4)),
                Settings.MAX_TICKS.is(400));
    }

    private WaveGroup group(String kind) {
        return WaveGroup.of(
                        kind,
                        WaveGroup.COUNT.is(oneOf(0.0, 0.5, 2.0)),
                        WaveGroup.GROWTH.is(oneOf(0.0, 0.5)),
                        WaveGroup.FROM_WAVE.is(oneOf(1, 2)),
                        WaveGroup.EVERY_WAVES.is(oneOf(1, 2)))
                .withEntrance(oneOf("", "door 1"));
    }

    @SafeVarargs
    private <T> T oneOf(T... choices) {
        return choices[random.nextInt(choices.length)];
    }

    /** Returns a bot that revives and repairs when it can, and else wanders and refills at random. */
    public static Bot restless(long seed) {
        Random random = new Random(seed);
        return view -> view.mine().stream()
                .map(me -> {
                    Predicate<Cell> isNear = cell -> cell.squaredDistanceTo(me.at()) <= 2 && random.nextInt(12) > 0;
                    Optional<Order> revival = view.team().stream()
                            .filter(mate -> mate.isDowned() && isNear.test(mate.at()))
                            .findFirst()
                            .map(mate -> Order.revive(me.id(), mate.id()));
                    Optional<Order> repair = view.barriers().stream()
                            .filter(cell -> cell.needsRepair() && isNear.test(cell.at()))
                            .findFirst()
                            .map(cell -> Order.repair(me.id(), cell.at()));
                    Order idle = switch (random.nextInt(5)) {
                        case 0 ->
                            Order.move(me.id(), List.of(Direction.values()).get(random.nextInt(8)));
                        case 1 -> Order.goTo(me.id(), view.team().get(0).post().plus(1, 0));
                        case 2 -> random.nextInt(4) == 0 ? Order.refill(me.id()) : Order.stand(me.id());
                        default -> Order.stand(me.id());
                    };
                    return revival.or(() -> repair).orElse(idle);
                })
                .toList();
    }
}
