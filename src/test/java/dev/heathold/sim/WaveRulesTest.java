package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Drawn;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.ZombieKind;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaveRulesTest {
    /** Each zombie is shot in the tick after it comes in, at the latest. */
    private static final Scenario GALLERY = Drawn.set(
            Drawn.room("E....D....E"), "defender.range=20 defender.reload=1 defender.damage=1000 waves.every=20");

    private static final Scenario HALL = Drawn.room("E..........D");

    private static Scenario grouped(Scenario room, WaveGroup... groups) {
        return room.toBuilder()
                .kinds(List.of(ZombieKind.of(
                        "brute",
                        Settings.ZOMBIE_HEALTH.is(30),
                        Settings.ZOMBIE_SPEED.is(0.25),
                        Settings.CHASE.is(Chase.DIRECT))))
                .groups(List.of(groups))
                .build();
    }

    private static List<Long> sizes(Scenario room, int defenders) {
        return IntStream.rangeClosed(1, 8)
                .mapToObj(wave -> WavePlan.of(room).arrivals(wave, defenders).stream()
                        .mapToLong(WavePlan.Arrival::count)
                        .sum())
                .toList();
    }

    @Test
    void aKindHasItsOwnNumbersAndItsOwnChase() {
        Timeline run = Timeline.of(grouped(Drawn.room("E..D"), WaveGroup.of("brute")));

        assertThat(run.eventsOf(Event.Spawned.class))
                .extracting(Event.Spawned::health)
                .containsExactly(30);
        assertThat(run.eventsOf(Event.Spawned.class))
                .extracting(Event.Spawned::kind)
                .containsExactly("brute");
        assertThat(run.ticksOf(Event.ZombieMoved.class)).containsExactly(3, 7);
        assertThat(Timeline.of(grouped(Drawn.room("E#D", "..."), WaveGroup.of("brute")))
                        .result()
                        .firstBite())
                .isEmpty();
    }

    @Test
    void aGroupGrowsEachTimeThatItComes() {
        Scenario room = grouped(
                GALLERY,
                WaveGroup.of(
                        "brute",
                        WaveGroup.COUNT.is(0.4),
                        WaveGroup.GROWTH.is(0.8),
                        WaveGroup.FROM_WAVE.is(2),
                        WaveGroup.EVERY_WAVES.is(2),
                        WaveGroup.UNTIL_WAVE.is(7)));

        assertThat(sizes(room, 1)).containsExactly(0L, 1L, 0L, 1L, 0L, 2L, 0L, 0L);
        assertThat(sizes(Drawn.set(room, "waves.perDefender=0.5"), 4)).containsExactly(0L, 1L, 0L, 3L, 0L, 5L, 0L, 0L);
        assertThat(Timeline.of(room, "waves.count=4").ticksOf(Event.Spawned.class))
                .containsExactly(20, 60);
    }

    @Test
    void aVitalDefenderAddsNoZombies() {
        Scenario room = Drawn.set(Drawn.room("E........DDD"), "waves.first=2 waves.perDefender=1 maxTicks=8");

        assertThat(Timeline.of(Drawn.own(room, 2, Settings.DEFENDER_VITAL.is(true)))
                        .ticksOf(Event.Spawned.class))
                .containsExactly(0, 1, 2, 3);
    }

    @Test
    void zombiesHardenBesideToughening() {
        assertThat(Timeline.of(GALLERY, "zombie.health=10 waves.harden=0.35 waves.toughen=2 waves.count=4")
                        .eventsOf(Event.Spawned.class))
                .extracting(Event.Spawned::health)
                .containsExactly(10, 13, 18, 21);
    }

    @Test
    void aClearedPaceWaitsForTheLastKillOrAThousandTicks() {
        Scenario room =
                Drawn.set(HALL, "waves.pace=cleared waves.every=7 waves.count=3 defender.range=20 zombie.health=3");

        assertThat(Timeline.of(room).waveStarts()).containsExactly(0, 11, 22);
        assertThat(Timeline.of(room, "defender.range=0 zombie.bite=0").waveStarts())
                .containsExactly(0, 1000, 2000);
        assertThat(Timeline.of(room, "waves.first=0").waveStarts()).containsExactly(0, 7, 14);
    }

    @Test
    void jitterDrawsEachPauseEvenly() {
        List<Integer> starts = Timeline.of(GALLERY, "waves.jitter=0.5 waves.count=400 maxTicks=20000")
                .waveStarts();
        IntSummaryStatistics pauses = IntStream.range(1, starts.size())
                .map(wave -> starts.get(wave) - starts.get(wave - 1))
                .summaryStatistics();

        assertThat(List.of(pauses.getMin(), pauses.getMax())).containsExactly(10, 30);
        assertThat(pauses.getAverage()).isCloseTo(20, within(1.0));
    }

    @Test
    void spreadHoldsEachEntranceBackOnItsOwn() {
        Scenario room = Drawn.set(GALLERY, "waves.count=200 maxTicks=20000");
        Timeline run = Timeline.of(room, "waves.spread=0.5");

        assertThat(run.ticksOf(Event.Spawned.class).stream()
                        .map(tick -> tick % 20)
                        .distinct())
                .containsExactlyInAnyOrder(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
        assertThat(run.eventsOf(Event.Spawned.class))
                .isEqualTo(Timeline.of(room).eventsOf(Event.Spawned.class));
    }

    @Test
    void aGapSpacesZombiesByAnyEntrance() {
        assertThat(Timeline.of(GALLERY, "waves.first=4 waves.gap=3").ticksOf(Event.Spawned.class))
                .containsExactly(0, 3, 6, 9);
    }

    @Test
    void theRestWaitWhileTheMapIsFull() {
        assertThat(Timeline.of(HALL, "waves.first=3 waves.maxAlive=2 defender.range=20 zombie.health=3")
                        .ticksOf(Event.Spawned.class))
                .containsExactly(0, 1, 5);
    }

    @Test
    void aBacklogLosesTheRun() {
        Timeline run = Timeline.of(HALL, "waves.count=0 waves.every=10 waves.maxAlive=1 waves.backlog=3 zombie.bite=0");

        assertThat(run.result()).extracting(Result::outcome, Result::held).containsExactly(Outcome.OVERRUN, 30.0);
        assertThat(run.waves()).isEqualTo(3);
    }

    @Test
    void openEntrancesTakeTheShareOfOthersAGroupsOwnIncluded() {
        Scenario named = GALLERY.withEntrance(0, GALLERY.entrances().get(0).withName("cellar"));
        Scenario room = Drawn.set(grouped(named, WaveGroup.of("").withEntrance("cellar")), "waves.count=4");

        assertThat(Timeline.of(room, "entrances.cellar.fromWave=3").eventsOf(Event.Spawned.class))
                .extracting(Event.Spawned::entrance)
                .containsExactly(1, 1, 0, 0);
        assertThat(Timeline.of(room, "entrances.cellar.shut=true").eventsOf(Event.Spawned.class))
                .extracting(Event.Spawned::entrance)
                .containsExactly(1, 1, 1, 1);
        assertThat(Timeline.of(room, "entrances.cellar.fromWave=3 entrances.1.shut=true")
                        .ticksOf(Event.Spawned.class))
                .containsExactly(40, 41, 42, 60);
    }

    @ParameterizedTest
    @CsvSource({
        // It falls at tick 19.
        "waves.count=1 waves.every=8, 0.999",
        "waves.count=3 waves.every=8 waves.maxAlive=1, 2.375",
        "waves.count=0 waves.every=100 zombie.bite=0 maxTicks=250, 2.5",
        "waves.start=50 maxTicks=20, 0",
        // One of four is killed before it falls.
        "waves.pace=cleared waves.first=4 defender.range=20 defender.reload=99 defender.damage=2, 0.25",
        // It kills the zombie at tick 12, after two bites.
        "defender.range=20 zombie.health=7, 1.8"
    })
    void wavesHeldCountTheShareOfTheLastWave(String rules, double waves) {
        assertThat(Timeline.of(HALL, rules).waves()).isCloseTo(waves, within(1e-9));
    }

    @Test
    void aTeamThatWinsSoonerHoldsMoreWaves() {
        Scenario room = Drawn.set(HALL, "waves.first=6 defender.range=20 zombie.speed=0.5 zombie.bite=0.25");
        Batch weak = Batch.play(Drawn.set(room, "defender.accuracy=0.3"), 1, 50, Workers.single());
        Batch strong = Batch.play(room, 1, 50, Workers.single());

        assertThat(strong.measure().ticks().mean())
                .isLessThan(weak.measure().ticks().mean());
        assertThat(strong.wavesOver(weak).low()).isPositive();
        assertThat(strong.measure().winRate()).isEqualTo(1);
    }
}
