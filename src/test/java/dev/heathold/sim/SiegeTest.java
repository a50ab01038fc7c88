package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.Waypoint;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class SiegeTest {
    static List<Event> eventsOf(Scenario room, long seed) {
        List<Event> events = new ArrayList<>();
        for (Siege siege = new Siege(room, seed); !siege.isOver(); ) {
            events.addAll(siege.step().events());
        }
        return events;
    }

    private static <E extends Event> List<E> eventsOf(Scenario room, Class<E> kind) {
        return eventsOf(room, 1).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .toList();
    }

    private static <E extends Event> List<Integer> ticksOf(Scenario room, Class<E> kind) {
        List<Integer> ticks = new ArrayList<>();
        for (Siege siege = new Siege(room, 1); !siege.isOver(); ) {
            Frame frame = siege.step();
            frame.events().stream().filter(kind::isInstance).forEach(event -> ticks.add(frame.ticks() - 1));
        }
        return ticks;
    }

    private static Scenario manned(int seed) {
        Scenario room = Rooms.level(seed);
        return room.withDefenders(Scores.of(room).ranking(3).stream()
                .map(best -> Defender.standingOn(best.cell()))
                .toList());
    }

    private static Scenario oneZombie(String... rows) {
        return Rooms.drawn(rows).with(Settings.WAVE_COUNT, 1).with(Settings.WAVE_FIRST, 1);
    }

    @Test
    void aZombiePaysForEachMoveThenBitesEveryTick() {
        Scenario room = oneZombie("E.~.D").with(Settings.DEFENDER_RANGE, 0.0).with(Settings.ZOMBIE_BITE, 1.0);
        Result result = new Siege(room, 1).finish();

        assertThat(ticksOf(room, Event.ZombieMoved.class)).containsExactly(1, 4, 7);
        assertThat(result.firstBite()).hasValue(8);
        assertThat(result.breach()).hasValue(new Result.Breach(17, 0, new Cell(4, 0), 0));
        assertThat(result)
                .extracting(Result::outcome, Result::held, Result::ticks)
                .containsExactly(Outcome.OVERRUN, 17.0, 18);
    }

    @Test
    void aDefenderShootsOnceInRangeAndReloadsBetweenShots() {
        Scenario room =
                oneZombie("E...........D").with(Settings.DEFENDER_ACCURACY, 1.0).with(Settings.DEFENDER_RELOAD, 3);
        assertThat(ticksOf(room, Event.Shot.class)).containsExactly(4, 7);
        assertThat(new Siege(room, 1).finish())
                .extracting(Result::outcome, Result::kills)
                .containsExactly(Outcome.CLEARED, 1);
    }

    @Test
    void wavesGrowAndToughen() {
        Scenario room = Rooms.drawn("E.........D")
                .with(Settings.WAVE_COUNT, 3)
                .with(Settings.WAVE_TOUGHEN, 2)
                .with(Settings.WAVE_START, 5)
                .with(Settings.DEFENDER_HEALTH, 1000);
        assertThat(eventsOf(room, Event.Spawned.class))
                .extracting(Event.Spawned::health)
                .containsExactly(2, 2, 2, 2, 2, 3, 3, 3, 3);
        assertThat(ticksOf(room, Event.Spawned.class)).startsWith(5, 7, 65);
    }

    @Test
    void entrancesAreDrawnByStrengthAndAnyTeamMeetsTheSameZombies() {
        Scenario plain = Rooms.drawn("E.....D.....E")
                .with(Settings.WAVE_COUNT, 400)
                .with(Settings.WAVE_EVERY, 10)
                .with(Settings.WAVE_FIRST, 1)
                .with(Settings.WAVE_GROWTH, 0)
                .with(Settings.WAVE_TOUGHEN, 0);
        Scenario room = plain.withEntrances(List.of(
                plain.entrances().get(0).withStrength(3), plain.entrances().get(1)));
        List<Event.Spawned> spawns = eventsOf(room, Event.Spawned.class);

        assertThat(spawns.stream().filter(spawn -> spawn.entrance() == 0).count())
                .isBetween(270L, 330L);
        assertThat(eventsOf(room.withDefenders(List.of(Defender.at(5, 0), Defender.at(7, 0))), Event.Spawned.class))
                .isEqualTo(spawns);
    }

    @Test
    void aRouteIsWalkedRoundEntrancesWithoutShootingAndWaitedOn() {
        Scenario plain = oneZombie("D.E..", ".....")
                .with(Settings.ZOMBIE_SPEED, 0.0)
                .with(Settings.ZOMBIE_BITE, 0.0)
                .with(Settings.DEFENDER_SPEED, 1.0)
                .with(Settings.DEFENDER_ACCURACY, 0.0)
                .with(Settings.MAX_TICKS, 12);
        Scenario room = plain.withDefenders(List.of(Defender.at(0, 0)
                .withRoute(List.of(new Waypoint(new Cell(4, 0), 3), new Waypoint(new Cell(4, 1), 0)))));

        assertThat(eventsOf(room, Event.DefenderMoved.class))
                .extracting(Event.DefenderMoved::to)
                .doesNotContain(new Cell(2, 0))
                .endsWith(new Cell(4, 0), new Cell(4, 1));
        assertThat(ticksOf(room, Event.DefenderMoved.class)).endsWith(4, 8);
        assertThat(ticksOf(room, Event.Shot.class)).containsExactly(5, 7, 9, 11);
    }

    @Test
    void aSteeredDefenderGoesWhereItIsToldUntilBlocked() {
        Siege siege = new Siege(oneZombie("E.........D..#").with(Settings.DEFENDER_RANGE, 0.0), 1);
        siege.steer(0, Direction.E);
        Stream.generate(siege::step)
                .limit(8)
                .forEach(frame -> assertThat(frame.defenders()).hasSize(1));
        assertThat(siege.frame().defenders().get(0).at()).isEqualTo(new Cell(12, 0));
    }

    @ParameterizedTest
    @EnumSource(Chase.class)
    void aRunAlwaysEnds(Chase chase) {
        Scenario sealed = Rooms.drawn("E#.D").with(Settings.CHASE, chase);
        assertThat(new Siege(sealed, 1).finish())
                .extracting(Result::outcome, Result::ticks)
                .containsExactly(Outcome.UNREACHABLE, 0);

        Scenario oneSafe = Rooms.drawn("E..D#D").with(Settings.CHASE, chase);
        assertThat(new Siege(oneSafe, 1).finish().outcome()).isEqualTo(Outcome.NEVER_OVERRUN);
        assertThat(new Siege(oneSafe.with(Settings.MAX_TICKS, 6000), 1).finish())
                .extracting(Result::outcome, Result::ticks)
                .containsExactly(Outcome.TIMEOUT, 6000);

        Scenario oneSealedDoor =
                Rooms.drawn("E#E........D").with(Settings.CHASE, chase).with(Settings.WAVE_COUNT, 2);
        assertThat(new Siege(oneSealedDoor, 1).finish().outcome()).isEqualTo(Outcome.CLEARED);

        Scenario packed = Rooms.drawn("E...", "...D")
                .with(Settings.CHASE, chase)
                .with(Settings.ZOMBIE_BITE, 0.0)
                .with(Settings.WAVE_FIRST, 100_000)
                .with(Settings.WAVE_GROWTH, 10_000)
                .with(Settings.WAVE_EVERY, 1);
        assertThat(new Siege(packed, 1).finish().outcome()).isEqualTo(Outcome.NEVER_OVERRUN);
    }

    @ParameterizedTest
    @CsvSource({"DIRECT, HOLD", "DISTANCE, HOLD", "DISTANCE, FALLBACK", "HEAT, FALLBACK"})
    void aBatchIsTheSameOnAnyThreadsAndEachRunReplaysAlone(Chase chase, Tactic tactic) {
        Scenario room = manned(1)
                .with(Settings.CHASE, chase)
                .with(Settings.TACTIC, tactic)
                .with(Settings.MAX_TICKS, 900);
        List<Result> runs = Batch.play(room, 40, 8, Workers.single()).runs();

        assertThat(Batch.play(room, 40, 8, Workers.of(2)).runs()).isEqualTo(runs);
        assertThat(Batch.play(room, 40, 8, Workers.of(7)).runs()).isEqualTo(runs);
        Siege watched = new Siege(room, 45);
        while (!watched.isOver()) {
            assertThat(watched.step().ticks()).isPositive();
            assertThat(watched.liveDanger().grid()).isEqualTo(room.grid());
        }
        assertThat(watched.finish()).isEqualTo(runs.get(5));
    }

    @Test
    void eventsReplayEveryFrameAndACellHoldsOneBody() {
        Siege siege = new Siege(manned(4).with(Settings.TACTIC, Tactic.FALLBACK), 3);
        Map<Integer, Cell> zombies = new HashMap<>();
        while (!siege.isOver()) {
            Frame frame = siege.step();
            for (Event event : frame.events()) {
                if (event instanceof Event.Spawned spawned) {
                    zombies.put(spawned.zombie(), spawned.at());
                } else if (event instanceof Event.ZombieMoved moved) {
                    zombies.put(moved.zombie(), moved.to());
                } else if (event instanceof Event.Killed killed) {
                    zombies.remove(killed.zombie());
                }
            }
            assertThat(zombies)
                    .isEqualTo(frame.zombies().stream().collect(Collectors.toMap(Frame.Body::id, Frame.Body::at)));
            assertThat(Stream.concat(frame.zombies().stream(), frame.defenders().stream())
                            .map(Frame.Body::at))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void anEstimateUsesStudentsT() {
        assertThat(Estimate.of(1, 3).high()).isCloseTo(2 + 12.7062, within(1e-4));
        // Ten samples with a standard error of 1/3, and t = 2.2622 for 9 degrees of freedom.
        assertThat(Estimate.of(1, -1, 1, -1, 1, -1, 1, -1, 1, -1).low()).isCloseTo(-2.2622 / 3, within(1e-4));
        assertThat(Estimate.of(7)).isEqualTo(new Estimate(7, 7, 7));
    }

    @Test
    void steeringNobodySaysWhoThereIs() {
        assertThatThrownBy(() -> new Siege(oneZombie("E..D"), 1).steer(1, Direction.E))
                .hasMessage("There is no defender 1 to steer. They are numbered from 0 to 0.");
    }
}
