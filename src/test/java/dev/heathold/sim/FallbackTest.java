package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FallbackTest {
    /** Returns, for ten rooms that it wasn't tuned on, how many times as long fallback holds as hold does. */
    private static double[] gains(Function<Scores, List<Cell>> start) {
        return IntStream.range(1000, 1010)
                .mapToObj(Rooms::level)
                .map(room -> room.withDefenders(start.apply(Scores.of(room)).stream()
                        .map(Defender::standingOn)
                        .toList()))
                .mapToDouble(room -> held(room.with(Settings.TACTIC, Tactic.FALLBACK)) / held(room))
                .toArray();
    }

    private static double held(Scenario room) {
        return Batch.play(room, 1, 12, Workers.allCores()).held().mean();
    }

    @Test
    void fromTheTopThreeCellsItHoldsFifteenPercentLonger() {
        double[] gains =
                gains(scores -> scores.ranking(3).stream().map(Position::cell).toList());
        assertThat(Estimate.of(gains).mean()).isGreaterThanOrEqualTo(1.15);
    }

    @Test
    void fromAGoodHuddleItDoesNoHarm() {
        assertThat(Estimate.of(gains(scores -> Team.choose(scores, 3).cells())).mean())
                .isGreaterThanOrEqualTo(1);
    }

    @Test
    void itBacksIntoOpenGroundRatherThanADeadEnd() {
        Scenario room = Rooms.drawn(
                        "######.#########",
                        "######.#########",
                        "E.....D.........",
                        "#########.......",
                        "#########.......")
                .with(Settings.TACTIC, Tactic.FALLBACK)
                .with(Settings.WAVE_COUNT, 1)
                .with(Settings.ZOMBIE_HEALTH, 5);
        assertThat(SiegeTest.eventsOf(room, 1))
                .filteredOn(Event.DefenderMoved.class::isInstance)
                .isNotEmpty()
                .allMatch(event -> ((Event.DefenderMoved) event).to().y() >= 2);
    }

    @Test
    void itStaysPutWhenNobodyGetsNear() {
        Scenario room = Rooms.drawn("E..............D....")
                .with(Settings.TACTIC, Tactic.FALLBACK)
                .with(Settings.WAVE_COUNT, 1)
                .with(Settings.WAVE_FIRST, 1);
        assertThat(SiegeTest.eventsOf(room, 1)).isNotEmpty().noneMatch(Event.DefenderMoved.class::isInstance);
    }

    /** It looks one step ahead, so the stream that presses first decides where it ends up. The simulation is sound. */
    @Test
    void slowerZombiesCanDriveItIntoAWorseCorner() {
        Scenario slow = Examples.read("two-entrances").withDefenders(List.of(Defender.at(24, 8)));
        Scenario fast = slow.with(Settings.ZOMBIE_SPEED, 0.6);

        assertThat(held(slow)).isGreaterThan(held(fast));
        assertThat(fallsByTheNorthDoor(slow)).isGreaterThanOrEqualTo(fallsByTheNorthDoor(fast) * 3 / 2);
    }

    private static long fallsByTheNorthDoor(Scenario room) {
        return Batch.play(room.with(Settings.TACTIC, Tactic.FALLBACK), 1, 100, Workers.allCores()).runs().stream()
                .filter(run -> run.breach().orElseThrow().at().y() < 8)
                .count();
    }
}
