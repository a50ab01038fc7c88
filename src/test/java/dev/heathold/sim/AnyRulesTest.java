package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.RandomRules;
import dev.heathold.bots.Bot;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What holds under any mix of rules. */
class AnyRulesTest {
    private static final int SCENARIOS = Integer.getInteger("heathold.scenarios", 200);

    private static Siege siege(Scenario room, int seed) {
        return new Siege(room, seed % 3 == 0 ? null : () -> RandomRules.restless(seed), seed, Workers.single());
    }

    @Test
    void everyRunEndsStaysInRangeAndIsReplayedByItsEvents() {
        Set<Class<?>> seen = new HashSet<>();
        for (int seed = 0; seed < SCENARIOS; seed++) {
            Scenario room = RandomRules.scenario(seed);
            Siege siege = siege(room, seed);
            EventReplay replay = new EventReplay(room);
            while (!siege.isOver()) {
                for (Event event : siege.step().events()) {
                    replay.apply(event);
                    seen.add(event.getClass());
                }
                Frame frame = siege.frame();
                assertThat(replay.matches(
                                frame, siege.isOver() && siege.finish().outcome() == Outcome.OVERRUN))
                        .as("events of seed %d, tick %d", seed, frame.ticks())
                        .isTrue();
                assertThat(isInRange(room, frame))
                        .as("range of seed %d, tick %d", seed, frame.ticks())
                        .isTrue();
            }
            assertThat(siege.finish().held())
                    .isBetween(0.0, (double) siege.finish().ticks());
            assertThat(siege.wavesHeld()).isBetween(0.0, siege.frame().waves() + 1.0);
        }
        assertThat(seen).containsExactlyInAnyOrder(Event.class.getDeclaredClasses());
    }

    @Test
    void skippingTheLullsGivesTheRunThatEachTickGives() {
        for (int seed = 0; seed < SCENARIOS; seed++) {
            Scenario room = RandomRules.scenario(seed)
                    .withSupplies(List.of())
                    .with(Settings.TACTIC, Tactic.HOLD)
                    .with(Settings.WAVE_EVERY, 150)
                    .with(Settings.WAVE_START, 20)
                    .with(Settings.MAX_TICKS, seed % 4 == 0 ? 0 : 700 + seed);
            Siege stepped = new Siege(room, seed);
            while (!stepped.isOver() && stepped.frame().ticks() < 2000) {
                stepped.step();
            }
            Siege skipped = new Siege(room, seed);

            assertThat(skipped.finish()).as("seed %d", seed).isEqualTo(stepped.finish());
            assertThat(skipped.wavesHeld()).isEqualTo(stepped.wavesHeld());
        }
    }

    private static boolean isInRange(Scenario room, Frame frame) {
        List<Frame.Body> bodies = Stream.concat(frame.zombies().stream(), frame.defenders().stream())
                .toList();
        Set<Cell> taken = bodies.stream().map(Frame.Body::at).collect(Collectors.toSet());
        int cap = room.get(Settings.WAVE_MAX_ALIVE);
        return frame.ticks() <= room.get(Settings.MAX_TICKS)
                && taken.size() == bodies.size()
                && (cap == 0 || frame.zombies().size() <= cap)
                && frame.waiting() >= 0
                && bodies.stream()
                        .allMatch(body -> body.health() > 0
                                && body.health() <= body.fullHealth()
                                && room.grid().tile(body.at()).isWalkable())
                && frame.team().stream()
                        .allMatch(status -> status.shots() >= 0
                                && status.shots() <= status.magazine()
                                && !room.entranceCells().contains(status.body().at()))
                && frame.barriers().stream()
                        .allMatch(cell -> cell.health() >= 0
                                && cell.health() <= cell.fullHealth()
                                && (!cell.stands()
                                        || !taken.contains(cell.at())
                                        || isDefenderInDoor(room, frame, cell)));
    }

    private static boolean isDefenderInDoor(Scenario room, Frame frame, Frame.BarrierStatus cell) {
        return room.barriers().get(cell.barrier()).get(Barrier.DOOR)
                && frame.defenders().stream().anyMatch(body -> body.at().equals(cell.at()));
    }

    @Test
    void aRunIsTheSameAloneAndInABatchOnAnyThreads() {
        for (int seed = 0; seed < SCENARIOS / 3; seed++) {
            Scenario room = RandomRules.scenario(seed);
            Supplier<Bot> bot = seed % 3 == 0 ? null : () -> RandomRules.restless(7);
            Batch batch = Batch.play(room, bot, 1, 6, Workers.single());
            Timeline alone = Timeline.of(batch.replay(5, Workers.single()));

            assertThat(alone.result())
                    .as("seed %d", seed)
                    .isEqualTo(batch.runs().get(5));
            assertThat(alone.waves()).isEqualTo(batch.wavesOf(5));
            for (int threads : List.of(2, 7)) {
                assertThat(Batch.play(room, bot, 1, 6, Workers.of(threads)).runs())
                        .isEqualTo(batch.runs());
            }
        }
    }
}
