package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.bots.Bot;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.WaveGroup;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CombatRulesTest {
    private static final Scenario HALL = Drawn.set(Drawn.room("E.........D"), "maxTicks=30");

    /** A zombie that stands in the entrance to be shot at, once a tick. */
    private static final Scenario RANGE =
            Drawn.set(HALL, "zombie.speed=0 zombie.health=1000 defender.range=20 defender.reload=1");

    /** Has the defender make some moves, one a tick, and then stand. */
    private static Bot walking(Direction... ways) {
        return view -> view.tick() < ways.length ? List.of(Order.move(0, ways[view.tick()])) : List.of();
    }

    @Test
    void aZombieThatMustNoticeStandsUntilADefenderIsNearAndThenForgets() {
        Scenario room = Drawn.set(HALL, "zombie.notice=7 zombie.speed=0.5 maxTicks=12");
        Bot visitor = walking(Direction.W, Direction.W, Direction.W, Direction.E, Direction.E, Direction.E);

        assertThat(Timeline.of(room).ticksOf(Event.ZombieMoved.class)).isEmpty();
        assertThat(Timeline.of(room).frames().get(3).effects().idle()).containsExactly(0);
        assertThat(Timeline.of(room, visitor).frames().subList(1, 4))
                .map(frame -> frame.effects().idle().isEmpty())
                .containsExactly(false, true, false);
        assertThat(Timeline.of(Drawn.set(room, "zombie.forget=3"), visitor).ticksOf(Event.ZombieMoved.class))
                .containsExactly(3, 5);
    }

    @Test
    void aShotIsHeardByTheWalkAndAWoundIsFeltAtAnyDistance() {
        Scenario room = Drawn.set(
                Drawn.room("E.o.D", "..o..", "....."),
                "zombie.notice=1 zombie.forget=2 zombie.health=9 defender.range=9 defender.accuracy=0 defender.reload=99 maxTicks=9");

        assertThat(Timeline.of(room, "zombie.hearing=6").ticksOf(Event.ZombieMoved.class))
                .isEmpty();
        assertThat(Timeline.of(room, "zombie.hearing=7").ticksOf(Event.ZombieMoved.class))
                .containsExactly(0, 2);
        assertThat(Timeline.of(room, "defender.accuracy=1").ticksOf(Event.ZombieMoved.class))
                .containsExactly(0, 2);
    }

    @Test
    void aZombieThatJostlesNeverWaitsAtAnObstacle() {
        Scenario room = Drawn.set(Drawn.room(".#.", "E#D", ".#.", "..."), "chase=direct moves=4 maxTicks=4");

        assertThat(Timeline.of(room).eventsOf(Event.ZombieMoved.class)).isEmpty();
        assertThat(Timeline.of(room, "zombie.jostles=true").eventsOf(Event.ZombieMoved.class))
                .map(moved -> moved.to().y())
                .containsExactly(0, 1, 0, 1);
    }

    @Test
    void aRangedZombieStopsOnceItHasADefenderInSightAndInRange() {
        Timeline run = Timeline.of(HALL, "zombie.range=6 zombie.recover=5 maxTicks=15");
        Timeline behindAWall = Timeline.of(Drawn.room("E..#..D", "......."), "zombie.range=9 maxTicks=15");

        assertThat(run.ticksOf(Event.ZombieMoved.class)).containsExactly(0, 1, 2, 3);
        assertThat(run.ticksOf(Event.Bite.class)).containsExactly(4, 9, 14);
        assertThat(behindAWall.eventsOf(Event.Bite.class).get(0).from().y()).isEqualTo(1);
    }

    @Test
    void aPoolSpreadsByTheWalkAndHurtsInEachOfItsTicks() {
        Scenario room = Drawn.set(
                Drawn.room("E.....D..", "#######.#", "........."),
                "zombie.range=9 zombie.recover=99 zombie.damage=2 zombie.pool=2 zombie.poolTicks=3 maxTicks=9");
        Timeline run = Timeline.of(room);

        assertThat(run.frames().get(0).effects().pools())
                .containsExactly(
                        new Cell(4, 0), new Cell(5, 0), new Cell(6, 0), new Cell(7, 0), new Cell(8, 0), new Cell(7, 1));
        assertThat(run.ticksOf(Event.Burned.class)).containsExactly(1, 2, 3);
        assertThat(run.frames().get(8).defenders().get(0).health()).isEqualTo(2);
        assertThat(run.frames().get(3).effects().pools()).isEmpty();
        assertThat(Timeline.of(room, "zombie.bite=0").ticksOf(Event.Pooled.class))
                .isEmpty();
    }

    @Test
    void stunsDoNotAddUp() {
        Scenario room = Drawn.set(
                HALL,
                "zombie.health=99 defender.range=20 defender.reload=1 defender.reserve=3 defender.stun=4 maxTicks=9");

        assertThat(Timeline.of(room).ticksOf(Event.ZombieMoved.class)).containsExactly(6, 7, 8);
        assertThat(Timeline.of(room).frames().get(5).effects().stunned()).containsExactly(0);
    }

    @Test
    void turningTakesItsShareOfHalfACircleButNotForTheFirstTarget() {
        for (Map.Entry<String, Integer> second : Map.of("behind", 7, "aside", 4).entrySet()) {
            Scenario drawn = Drawn.room("E..D...E", "###.####", "###.####", "###.####", "###E####");
            Scenario room = drawn.toBuilder()
                    .entrances(List.of(
                            drawn.entrances().get(0).withName("first"),
                            drawn.entrances().get(1).withName("behind"),
                            drawn.entrances().get(2).withName("aside")))
                    .groups(Stream.of("first", second.getKey())
                            .map(door ->
                                    WaveGroup.of("", WaveGroup.COUNT.is(1.0)).withEntrance(door))
                            .toList())
                    .build();

            assertThat(Timeline.of(
                                    room,
                                    "zombie.speed=0 zombie.health=1 defender.range=9 defender.reload=1 defender.turn=6")
                            .ticksOf(Event.Shot.class))
                    .containsExactly(0, second.getValue());
        }
    }

    @Test
    void aHitPiercesSoManyBehindItsTargetAndNoneBesideItsLine() {
        Scenario room = Drawn.set(
                Drawn.room("EEEE..D", "..E...."),
                "waves.first=60 zombie.speed=0 zombie.health=9 defender.range=9 defender.pierce=2 maxTicks=1");

        assertThat(Timeline.of(room).eventsOf(Event.AlsoHit.class))
                .map(Event.AlsoHit::to)
                .containsExactly(new Cell(2, 0), new Cell(1, 0));
        assertThat(Timeline.of(room, "defender.range=4").eventsOf(Event.AlsoHit.class))
                .hasSize(1);
    }

    @Test
    void splashStopsAtAWallAndStrikesEachZombieOnce() {
        Scenario room = Drawn.set(
                Drawn.room("E.E.E..D", "...E####", "####E..."),
                "waves.first=60 zombie.speed=0 zombie.health=1 defender.range=9 defender.splash=2 defender.pierce=1 maxTicks=1");

        assertThat(Timeline.of(room).eventsOf(Event.Killed.class))
                .map(Event.Killed::at)
                .startsWith(new Cell(4, 0), new Cell(2, 0))
                .doesNotContain(new Cell(4, 2), new Cell(0, 0))
                .doesNotHaveDuplicates();
        assertThat(Timeline.of(
                                Drawn.room("E#", "E.", "#.", "#D")
                                        .withEntrances(
                                                List.of(Entrance.at(0, 0), Entrance.at(0, 1), Entrance.at(1, 1))),
                                "waves.first=60 zombie.speed=0 zombie.health=1 defender.range=9 defender.splash=1 maxTicks=1")
                        .eventsOf(Event.Killed.class))
                .map(Event.Killed::at)
                .containsExactly(new Cell(1, 1), new Cell(0, 1));
    }

    @Test
    void aDefenderFiresItsMagazineAndItsReserveAndNoMore() {
        assertThat(Timeline.of(RANGE, "defender.magazine=3 defender.refill=2 defender.reserve=4")
                        .ticksOf(Event.Shot.class))
                .containsExactly(0, 1, 2, 4, 5, 6, 8);
        assertThat(Timeline.of(RANGE, "defender.reserve=4").ticksOf(Event.Shot.class))
                .hasSize(4);
        assertThat(Timeline.of(
                                Drawn.set(RANGE, "defender.magazine=3 defender.refill=2 defender.reserve=4"),
                                view -> view.tick() == 1 ? List.of(Order.refill(0)) : List.of())
                        .ticksOf(Event.Shot.class))
                .as("an early refill wastes none")
                .hasSize(7);
    }

    @Test
    void aSupplyFillsUpWhoeverStandsOnItAndTakesItsTimeToComeBack() {
        Cell post = RANGE.defenderCells().get(0);
        Timeline ammo = Timeline.of(
                RANGE.withSupplies(List.of(Supply.of(post, Supply.EVERY.is(10)))), "defender.reserve=3 maxTicks=15");
        Timeline health = Timeline.of(HALL.withSupplies(
                List.of(Supply.of(post, Supply.GIVES.is(Supply.Goods.HEALTH), Supply.EVERY.is(100)))));

        assertThat(ammo.ticksOf(Event.Supplied.class)).containsExactly(1, 11);
        assertThat(ammo.ticksOf(Event.Shot.class)).containsExactly(0, 1, 2, 3, 11, 12, 13);
        assertThat(ammo.frames().get(5).effects().takenSupplies()).containsExactly(0);
        assertThat(health.ticksOf(Event.Bite.class)).hasSize(11);
    }

    private static List<Cell> spawnsIn(Scenario room, String changes) {
        return Timeline.of(
                        Drawn.set(
                                room,
                                "waves.first=30 zombie.health=1 defender.range=30 defender.reload=1 defender.health=999 maxTicks=400"),
                        changes)
                .eventsOf(Event.Spawned.class)
                .stream()
                .map(Event.Spawned::at)
                .distinct()
                .toList();
    }

    @Test
    void zombiesComeOnlyWhereTheyAreUnseenAndNeitherTooNearNorTooFar() {
        Cell seen = new Cell(0, 0);
        Cell near = new Cell(5, 2);
        Cell far = new Cell(13, 2);
        Scenario room = Drawn.room("E....D....####", "######.##.####", "#####E.##....E");

        assertThat(spawnsIn(room, "waves.unseen=true")).containsExactlyInAnyOrder(near, far);
        assertThat(spawnsIn(room, "waves.nearest=4.5")).containsExactlyInAnyOrder(seen, far);
        assertThat(spawnsIn(room, "waves.farthest=5")).containsExactlyInAnyOrder(seen, near);
        assertThat(spawnsIn(room, "waves.nearest=50"))
                .as("the one that comes closest")
                .containsExactly(far);
        assertThat(spawnsIn(Drawn.room("E..D.....E"), "waves.unseen=true"))
                .as("of those that are seen, the farthest")
                .containsExactly(new Cell(9, 0));
    }

    @Test
    void zombiesThatWaitGoElsewhereOnceTheirEntranceIsSeen() {
        Scenario room = Drawn.set(
                Drawn.room("E...####E", "###.####.", "###.D...."),
                "waves.first=20 waves.gap=1 waves.unseen=true zombie.bite=0 maxTicks=40");
        Timeline run = Timeline.of(room, walking(Direction.W, Direction.N, Direction.N));

        assertThat(run.frames().subList(3, 40))
                .flatMap(Frame::events)
                .filteredOn(Event.Spawned.class::isInstance)
                .hasSizeGreaterThan(5)
                .allMatch(event -> ((Event.Spawned) event).entrance() == 1);
    }

    @Test
    void withFourMovesNobodyStepsOrBitesDiagonally() {
        Scenario room = Drawn.set(Drawn.room("E...", "....", "....", "...D"), "moves=4");
        for (String chase : List.of("distance", "direct", "heat")) {
            Timeline run = Timeline.of(room, "chase=" + chase);
            assertThat(run.ticksOf(Event.ZombieMoved.class)).as(chase).hasSize(5);
            assertThat(run.eventsOf(Event.Bite.class))
                    .isNotEmpty()
                    .allMatch(bite -> bite.from().squaredDistanceTo(bite.to()) == 1);
        }
        assertThat(Timeline.of(room, walking(Direction.NW)).ticksOf(Event.DefenderMoved.class))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fallback", "focus", "kite", "squad", "planner"})
    void aTacticStepsOutOfAPoolAndKeepsOut(String tactic) {
        Scenario room = Drawn.set(
                Drawn.room("E..........", "...........", "........D..", "...........", "..........."),
                "zombie.speed=0 zombie.range=12 zombie.recover=99 zombie.pool=1.5 zombie.poolTicks=30 defender.health=99 maxTicks=40 tactic="
                        + tactic);

        assertThat(Timeline.of(room).ticksOf(Event.Burned.class)).hasSizeLessThanOrEqualTo(2);
        assertThat(Timeline.of(room, "tactic=hold").ticksOf(Event.Burned.class)).hasSize(30);
    }

    @ParameterizedTest
    @ValueSource(strings = {"fallback", "focus", "kite", "squad", "planner"})
    void aTacticFetchesAmmunitionInALullAndMakesWayAtTheSupply(String tactic) {
        Scenario room = Drawn.set(
                Drawn.room("E.............DD......", "..............DD......", "......................")
                        .withSupplies(List.of(Supply.of(new Cell(21, 2)))),
                "waves.count=8 waves.first=4 waves.every=70 zombie.speed=0.4 zombie.health=4 defender.range=8 defender.magazine=4 defender.reserve=6 tactic="
                        + tactic);
        Timeline run = Timeline.of(room);

        assertThat(run.result().outcome()).isEqualTo(Outcome.CLEARED);
        assertThat(run.eventsOf(Event.Supplied.class))
                .map(Event.Supplied::defender)
                .contains(0, 1, 2, 3);
        assertThat(Batch.play(room, 1, 1, Workers.single()).total(0, Tally.ILLEGAL))
                .isZero();
        assertThat(Timeline.of(room, "tactic=hold").result().outcome()).isEqualTo(Outcome.OVERRUN);
    }
}
