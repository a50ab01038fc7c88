package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class BarrierRulesTest {
    private static final Scenario HALL = Drawn.room("E.B..D");

    /** Eight steps round, or four and the barrier. */
    private static final Scenario DETOUR = Drawn.room("E.B.D", ".###.", ".....");

    private static final Cell BOARD = new Cell(2, 0);

    @ParameterizedTest
    @EnumSource(Chase.class)
    void aZombieStrikesABarrierUntilItBreaks(Chase chase) {
        Timeline run = Timeline.of(
                HALL.with(Settings.CHASE, chase), "barriers.0.health=6 zombie.smash=4 scent.stepsPerTick=8");

        assertThat(run.ticksOf(Event.Blow.class)).containsExactly(1, 2);
        assertThat(run.eventsOf(Event.Blow.class))
                .extracting(Event.Blow::healthLeft)
                .containsExactly(2, 0);
        assertThat(run.result().firstBite()).hasValue(6);
    }

    @Test
    void aZombieWalksWhileItRecoversFromABlow() {
        Timeline run = Timeline.of(HALL, "barriers.0.health=1 zombie.recover=5");

        assertThat(run.ticksOf(Event.ZombieMoved.class)).containsExactly(0, 2, 3, 4);
        assertThat(run.result().firstBite()).hasValue(6);
    }

    @ParameterizedTest
    @CsvSource({
        "barriers.0.health=3, 3, 6",
        "barriers.0.health=5, 0, 7",
        "barriers.0.health=5 zombie.smash=2, 3, 6",
        "barriers.0.health=3 zombie.recover=2, 0, 7",
        "barriers.0.health=1 zombie.breaks=blocked, 0, 7",
        "barriers.0.health=1 zombie.smash=0, 0, 7",
        "barriers.0.health=0, 0, 7"
    })
    void aZombieBreaksThroughOnlyWhenThatIsQuicker(String rules, int blows, int firstBite) {
        Timeline run = Timeline.of(DETOUR, rules);

        assertThat(run.ticksOf(Event.Blow.class)).hasSize(blows);
        assertThat(run.result().firstBite()).hasValue(firstBite);
    }

    @Test
    void oneThatBreaksOnlyWhenBlockedDoesSoThen() {
        assertThat(Timeline.of(HALL, "barriers.0.health=2 zombie.breaks=blocked")
                        .ticksOf(Event.Blow.class))
                .containsExactly(1, 2);
    }

    @Test
    void aBarrierIsStruckOnlyByAStraightMoveAndNobodyBitesPastIt() {
        Timeline run = Timeline.of(Drawn.room("E#", ".B", "#D"), "barriers.0.health=3");

        assertThat(run.eventsOf(Event.Blow.class))
                .hasSize(3)
                .allMatch(blow -> blow.from().equals(new Cell(0, 1)));
        assertThat(run.result().firstBite()).hasValue(5);
    }

    @Test
    void shotsPassOnlyASeeThroughBarrier() {
        Scenario armed = Drawn.set(HALL, "barriers.0.health=4 defender.range=9");

        assertThat(Timeline.of(armed).ticksOf(Event.Shot.class)).containsExactly(5, 7);
        assertThat(Timeline.of(armed, "barriers.0.seeThrough=true").ticksOf(Event.Shot.class))
                .containsExactly(0, 2);
    }

    @Test
    void aGateIsGoneAtTheStartOfItsWave() {
        Timeline run = Timeline.of(HALL, "barriers.0.health=0 barriers.0.opensAtWave=3 waves.count=3 waves.every=10");

        assertThat(run.ticksOf(Event.GateOpened.class)).containsExactly(20);
        assertThat(run.result().firstBite()).hasValue(23);
    }

    @ParameterizedTest
    @CsvSource({
        "barriers.0.health=0, UNREACHABLE",
        "zombie.smash=0, UNREACHABLE",
        "barriers.0.health=0 barriers.0.opensAtWave=2, UNREACHABLE",
        "entrances.0.shut=true, UNREACHABLE",
        "barriers.0.health=0 barriers.0.opensAtWave=9 waves.count=0, OVERRUN",
        "entrances.0.fromWave=9 waves.count=0, OVERRUN"
    })
    void aRunIsUnreachableOnlyIfNoEntranceWillEverLeadToADefender(String rules, Outcome outcome) {
        assertThat(Timeline.of(HALL, rules).result().outcome()).isEqualTo(outcome);
    }

    @Test
    void aDefenderWalksThroughADoorAndDoesNothingElseInIt() {
        Scenario room = Drawn.set(
                Drawn.room("E......B.D"),
                "barriers.0.seeThrough=true zombie.speed=0 zombie.health=99 defender.range=20 defender.reload=1 defender.movingAccuracy=1 maxTicks=5");
        Scenario walking =
                room.withDefenders(List.of(Defender.at(9, 0).withRoute(List.of(new Waypoint(new Cell(5, 0), 0)))));
        Timeline run = Timeline.of(walking, "barriers.0.door=true");

        assertThat(run.ticksOf(Event.DefenderMoved.class)).containsExactly(0, 1, 2, 3);
        assertThat(run.ticksOf(Event.Shot.class)).containsExactly(0, 3, 4);
        assertThat(Timeline.of(walking).ticksOf(Event.DefenderMoved.class)).isEmpty();
    }

    @Test
    void aDoorCannotBeEnteredWhileTheCellBeyondIsTaken() {
        Scenario room = Drawn.set(Drawn.room("E.BD"), "barriers.0.door=true barriers.0.health=99 maxTicks=9");

        assertThat(Timeline.of(room, view -> view.tick() < 1 ? List.of() : List.of(Order.move(0, Direction.W)))
                        .ticksOf(Event.DefenderMoved.class))
                .isEmpty();
    }

    @Test
    void aCellRegainsAtMostItsFullHealthInAWave() {
        Scenario room = Drawn.set(Drawn.room("E.BD"), "barriers.0.health=2 defender.repair=1 zombie.recover=3");
        Timeline run = Timeline.of(room, view -> List.of(Order.repair(0, BOARD)));

        assertThat(run.ticksOf(Event.Repaired.class)).containsExactly(2, 5);
        assertThat(run.ticksOf(Event.Blow.class)).containsExactly(1, 4, 7, 10);
    }

    @Test
    void aRepairMayBeBrokenOffAndRaisesABrokenCellOnceNobodyIsOnIt() {
        Scenario room = Drawn.set(
                Drawn.room("E.BD"),
                "barriers.0.health=1 defender.repair=3 defender.range=5 zombie.health=1 waves.count=2 maxTicks=20");
        Timeline run = Timeline.of(
                room, view -> view.tick() == 3 || view.tick() >= 10 ? List.of(Order.repair(0, BOARD)) : List.of());

        assertThat(run.ticksOf(Event.Killed.class)).containsExactly(2);
        assertThat(run.ticksOf(Event.Repaired.class)).containsExactly(11);
        assertThat(Timeline.of(Drawn.set(room, "defender.range=0"), view -> List.of(Order.repair(0, BOARD)))
                        .ticksOf(Event.Repaired.class))
                .isEmpty();
    }
}
