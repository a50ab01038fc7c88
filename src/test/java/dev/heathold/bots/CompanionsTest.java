package dev.heathold.bots;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.Escorts;
import dev.heathold.Rooms;
import dev.heathold.TacticRooms;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Event;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CompanionsTest {
    private static final String QUIET = "waves.start=2000";

    private static Scenario room(String... rows) {
        return Drawn.set(Drawn.room(rows), QUIET);
    }

    private static Frame steered(Siege siege, Direction way, int ticks) {
        siege.steer(0, way);
        IntStream.range(1, ticks).forEach(tick -> siege.step());
        return siege.step();
    }

    private static List<Cell> cellsOf(Frame frame) {
        return frame.team().stream().map(status -> status.body().at()).toList();
    }

    private static Scenario hall() {
        return Drawn.set(
                Scenario.of(Grid.builder(60, 7, Tile.FLOOR).build(), Entrance.at(59, 0))
                        .withDefenders(Defender.standingOnEach(
                                List.of(new Cell(3, 3), new Cell(4, 3), new Cell(2, 2), new Cell(2, 4)))),
                QUIET);
    }

    @ParameterizedTest
    @EnumSource(Tactic.class)
    void teamMatesComeAlongDownAHallAndTakeTheFlanksAndTheBack(Tactic tactic) {
        Siege siege = new Siege(hall().with(Settings.TACTIC, tactic), 1);
        siege.steer(0, Direction.E);
        for (int tick = 0; tick < 60; tick++) {
            List<Cell> cells = cellsOf(siege.step());
            assertThat(cells).allMatch(cell -> cell.squaredDistanceTo(cells.get(0)) <= 36);
        }
        List<Cell> cells = cellsOf(steered(siege, null, 12));
        Cell leader = cells.get(0);
        assertThat(leader.x()).isGreaterThan(44);
        assertThat(cells).containsExactlyInAnyOrder(leader, leader.plus(-2, 0), leader.plus(0, 2), leader.plus(0, -2));
    }

    @Test
    void oneThatNamesHoldAsItsOwnTacticStays() {
        Scenario room = Drawn.own(hall(), 2, Settings.TACTIC.is(Tactic.HOLD));
        List<Cell> cells = cellsOf(steered(new Siege(room, 1), Direction.E, 40));
        assertThat(cells.get(2)).isEqualTo(new Cell(2, 2));
        assertThat(cells.get(3).x()).isGreaterThan(20);
    }

    @Test
    void theyBackOutOfAPassageThatTheLeaderWants() {
        Scenario room = room("E.....########", "......########", "........DDDD.#", "......########", "......########");
        room = room.withDefenders(
                Defender.standingOnEach(List.of(new Cell(11, 2), new Cell(10, 2), new Cell(9, 2), new Cell(8, 2))));
        assertThat(cellsOf(steered(new Siege(room, 1), Direction.W, 24)).get(0)).isEqualTo(new Cell(0, 2));
    }

    @Test
    void noneWaitsInADoorwayOrBeforeIt() {
        Scenario room = room("E...#......", "....#......", ".D.........", "DD..#......", "D...#......");
        Siege siege = new Siege(room, 1);
        steered(siege, Direction.E, 5);
        List<Cell> cells = cellsOf(steered(siege, null, 20));
        assertThat(cells.get(0)).isEqualTo(new Cell(6, 2));
        assertThat(cells).doesNotContain(new Cell(3, 2), new Cell(4, 2), new Cell(5, 2));
    }

    @Test
    void aDownedLeaderIsRevived() {
        Scenario room = Escorts.toured(TacticRooms.depot(), "rounds", true);
        Siege siege = new Siege(room, 1);
        assertThat(Stream.generate(siege::step)
                        .takeWhile(frame -> !siege.isOver())
                        .flatMap(frame -> frame.events().stream()))
                .anyMatch(event -> event instanceof Event.Revived revived && revived.defender() == 0)
                .noneMatch(Event.Refused.class::isInstance);
    }

    @Test
    void aWalkingLeaderIsKeptCompanyAndLastsLonger() {
        Scenario room = Rooms.level(4001);
        Escorts.Tour led = Escorts.play(Escorts.toured(room, "classic", true), 1, 3);
        assertThat(led.near()).isGreaterThan(0.9);
        assertThat(led.ticks())
                .isGreaterThan(1.5
                        * Escorts.play(Escorts.toured(room, "classic", false), 1, 3)
                                .ticks());
    }

    @ParameterizedTest
    @EnumSource(names = {"FALLBACK", "SQUAD", "TRAIN"})
    void lookingAheadWithTheBotThatPlaysChangesNothing(Tactic tactic) {
        Scenario bare = RuleFile.bundled("horde").applyTo(TacticRooms.depot()).with(Settings.MAX_TICKS, 600);
        Scenario room = bare.withDefenders(
                Defender.standingOnEach(Team.choose(Scores.of(bare), 4).cells()));
        Supplier<Bot> peeking = () -> {
            Bot bot = Bots.of(tactic);
            return view -> {
                if (view.tick() % 10 == 0) {
                    view.playAhead(ahead -> bot.play(ahead), 20, 0);
                }
                return bot.play(view);
            };
        };
        assertThat(Batch.play(room, peeking, 1, 2, Workers.single()).runs())
                .isEqualTo(Batch.play(room, () -> Bots.of(tactic), 1, 2, Workers.single())
                        .runs());
    }
}
