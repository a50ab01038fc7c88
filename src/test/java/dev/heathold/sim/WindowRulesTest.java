package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.LevelNotes;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WindowRulesTest {
    private static Scenario oneZombie(String... rows) {
        return Rooms.drawn(rows)
                .with(Settings.WAVE_COUNT, 1)
                .with(Settings.WAVE_FIRST, 1)
                .with(Settings.ZOMBIE_SPEED, 1.0);
    }

    private static List<Event> eventsOf(Siege siege, int ticks) {
        return Stream.generate(siege::step)
                .limit(ticks)
                .flatMap(frame -> frame.events().stream())
                .toList();
    }

    @Test
    void aZombieBreaksAnEntrancesBoardsBeforeItBitesOrComesIn() {
        Siege siege =
                new Siege(oneZombie("ED..").with("entrances.0.boards", "3").with(Settings.DEFENDER_RANGE, 0.0), 1);
        assertThat(eventsOf(siege, 4).stream().map(event -> event.getClass().getSimpleName()))
                .containsExactly("Spawned", "Blow", "Blow", "Blow", "Bite");
    }

    @Test
    void itCanBeShotThereAndTheBoardsMended() {
        Scenario room = oneZombie("ED..")
                .with("entrances.0.boards", "20")
                .with(Settings.WAVE_COUNT, 2)
                .with(Settings.DEFENDER_REPAIR, 1)
                .with(Settings.DEFENDER_ACCURACY, 1.0)
                .with(Settings.TACTIC, Tactic.SQUAD);
        Siege siege = new Siege(room, 1);
        List<Event> events = eventsOf(siege, 50);
        assertThat(events)
                .contains(new Event.Killed(0, new Cell(0, 0)), new Event.Repaired(0, new Cell(0, 0), 20))
                .noneMatch(Event.Bite.class::isInstance);
    }

    @Test
    void aDefenderNeverCrossesABrokenWindowThatZombiesClimbThrough() {
        for (boolean isWindow : List.of(true, false)) {
            Scenario room = oneZombie("E......D")
                    .withBarriers(List.of(
                            Barrier.of(List.of(new Cell(3, 0)), Barrier.HEALTH.is(1), Barrier.WINDOW.is(isWindow))))
                    .with(Settings.WAVE_COUNT, 2)
                    .with(Settings.DEFENDER_ACCURACY, 1.0)
                    .with(Settings.DEFENDER_RANGE, 2.0);
            Siege siege = new Siege(room, 1);
            assertThat(eventsOf(siege, 20)).contains(new Event.ZombieMoved(0, new Cell(4, 0)));
            siege.steer(0, Direction.W);
            eventsOf(siege, 20);
            assertThat(siege.frame().defenders().get(0).at().x()).isEqualTo(isWindow ? 4 : 1);
        }
    }

    @Test
    void anEntranceOpensWithItsGateAndAStageOpensBothFromTheStart() {
        Scenario room = Rooms.drawn("E...D....E")
                .withBarriers(
                        List.of(Barrier.of(List.of(new Cell(7, 0)), Barrier.HEALTH.is(0), Barrier.OPENS_AT_WAVE.is(3))
                                .withName("door")))
                .with("entrances.1.opensWith", "door")
                .with("entrances.0.shut", "true");
        assertThat(new Siege(room, 1).finish().firstBite().orElseThrow()).isGreaterThan(120);
        assertThat(eventsOf(new Siege(room, 1), 120)).noneMatch(Event.Spawned.class::isInstance);
        Siege staged = new Siege(room.atWave(3), 1);
        assertThat(staged.frame().barriers()).isEmpty();
        assertThat(staged.step().zombies()).hasSize(1);
    }

    @Test
    void anEntranceToAnotherWingTakesNoZombiesFromTheTeamInThisOne() {
        Scenario wings = Rooms.drawn("E...D#....E")
                .withStart(List.of(new Cell(1, 0), new Cell(7, 0)))
                .with(Settings.WAVE_MAX_ALIVE, 4);
        assertThat(new Siege(wings, 1).finish())
                .isEqualTo(new Siege(wings.with("entrances.1.shut", "true"), 1).finish());
        assertThat(LevelNotes.sealed(wings)).containsExactly(1);
    }
}
