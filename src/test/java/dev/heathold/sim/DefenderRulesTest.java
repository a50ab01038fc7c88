package dev.heathold.sim;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.bots.Bot;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import org.junit.jupiter.api.Test;

class DefenderRulesTest {
    private static final Scenario HALL = Drawn.room("E...D");

    /** A zombie that stands in the entrance to be shot at. */
    private static final Scenario RANGE =
            Drawn.set(Drawn.room("E.....D......"), "zombie.speed=0 zombie.health=100 defender.range=20 maxTicks=20");

    /** The first defender is downed at tick 2. The second is behind it, and kills the zombie at tick 3. */
    private static final Scenario PAIR = Drawn.own(
            Drawn.set(
                    Drawn.room("E..DD"),
                    "zombie.damage=10 zombie.health=4 defender.reload=1 defender.bleed=20 defender.revive=5 waves.count=2 waves.every=100 maxTicks=150"),
            1,
            Settings.DEFENDER_RANGE.is(9.0));

    private static final Bot MEDIC =
            view -> view.zombies().isEmpty() && view.team().get(0).isDowned() ? List.of(Order.revive(1, 0)) : List.of();

    @Test
    void aBiteTakesItsDamageAndThenTheZombieRecovers() {
        Timeline run = Timeline.of(HALL, "zombie.damage=4 zombie.recover=3");

        assertThat(run.ticksOf(Event.Bite.class)).containsExactly(3, 6, 9);
        assertThat(run.ticksOf(Event.Fell.class)).containsExactly(9);
        assertThat(Timeline.of(HALL, "zombie.bite=0 zombie.recover=3 maxTicks=10")
                        .ticksOf(Event.Bite.class))
                .containsExactly(3, 6, 9);
    }

    @Test
    void aHitTakesItsDamage() {
        assertThat(Timeline.of(RANGE, "defender.damage=34").ticksOf(Event.Killed.class))
                .containsExactly(4);
    }

    @Test
    void anEmptyMagazineIsRefilledAtOnce() {
        Timeline run = Timeline.of(RANGE, "defender.magazine=3 defender.refill=7");

        assertThat(run.ticksOf(Event.Shot.class)).containsExactly(0, 2, 4, 11, 13, 15);
        assertThat(run.ticksOf(Event.RefillBegan.class)).containsExactly(4, 15);
        assertThat(run.ticksOf(Event.Refilled.class)).containsExactly(11);
    }

    @Test
    void aTacticMayRefillEarlyAndWalkMeanwhile() {
        Timeline run = Timeline.of(
                Drawn.set(RANGE, "defender.magazine=3 defender.refill=7 maxTicks=12"),
                view -> view.tick() == 1 ? List.of(Order.move(0, Direction.E).refilling()) : List.of());

        assertThat(run.ticksOf(Event.DefenderMoved.class)).containsExactly(1);
        assertThat(run.ticksOf(Event.Shot.class)).containsExactly(0, 8, 10);
    }

    @Test
    void oneThatHasChosenAMoveFiresOnlyWithAMovingAccuracy() {
        Scenario slow = Drawn.set(RANGE, "defender.speed=0.25 defender.accuracy=0 maxTicks=7");
        Bot walker = view -> List.of(Order.move(0, Direction.E));
        Timeline run = Timeline.of(Drawn.set(slow, "defender.movingAccuracy=1"), walker);

        assertThat(Timeline.of(slow, walker).ticksOf(Event.Shot.class)).isEmpty();
        assertThat(run.ticksOf(Event.Shot.class)).containsExactly(0, 2, 4, 6);
        assertThat(run.eventsOf(Event.Shot.class)).allMatch(Event.Shot::hit);
    }

    @Test
    void aDefenderIsWholeAgainAfterTicksWithoutHurt() {
        assertThat(Timeline.of(HALL, "zombie.recover=10 defender.heal=6 maxTicks=25")
                        .ticksOf(Event.Healed.class))
                .containsExactly(9, 19);
        assertThat(Timeline.of(HALL, "zombie.recover=5 defender.heal=6").ticksOf(Event.Healed.class))
                .isEmpty();
    }

    @Test
    void aDownedDefenderBleedsOutAndItsLifetimeEndedAtTheDowning() {
        Timeline run = Timeline.of(PAIR, "maxTicks=50");

        assertThat(run.ticksOf(Event.Downed.class)).containsExactly(2);
        assertThat(run.ticksOf(Event.Fell.class)).containsExactly(22);
        assertThat(run.result().held()).isEqualTo((2 + 50) / 2.0);
    }

    @Test
    void zombiesWalkOverTheDownedWhoFallWithTheLastThatStands() {
        Timeline run = Timeline.of(PAIR, "zombie.health=99");

        assertThat(run.eventsOf(Event.ZombieMoved.class))
                .last()
                .extracting(Event.ZombieMoved::to)
                .isEqualTo(new Cell(3, 0));
        assertThat(run.ticksOf(Event.Fell.class)).containsExactly(4, 4);
    }

    @Test
    void unbrokenWorkRaisesTheDownedToAThirdOfItsHealth() {
        Timeline run = Timeline.of(Drawn.set(PAIR, "maxTicks=50"), MEDIC);
        Timeline brokenOff =
                Timeline.of(Drawn.set(PAIR, "maxTicks=50"), view -> view.tick() == 6 ? List.of() : MEDIC.play(view));

        assertThat(run.ticksOf(Event.Revived.class)).containsExactly(8);
        assertThat(run.eventsOf(Event.Revived.class)).containsExactly(new Event.Revived(0, 1, 3));
        assertThat(run.result().held()).isEqualTo(50);
        assertThat(brokenOff.ticksOf(Event.Revived.class)).containsExactly(11);
    }

    @Test
    void livesLimitRevivals() {
        assertThat(Timeline.of(PAIR, MEDIC).ticksOf(Event.Downed.class)).containsExactly(2, 102);
        assertThat(Timeline.of(Drawn.set(PAIR, "defender.lives=1"), MEDIC).ticksOf(Event.Fell.class))
                .containsExactly(102);
    }

    @Test
    void theRunIsLostWithAVitalOneWhichIsNotCountedInTheMean() {
        Timeline run = Timeline.of(Drawn.own(Drawn.room("E..D.....D"), 0, Settings.DEFENDER_VITAL.is(true)));

        assertThat(run.result())
                .extracting(Result::outcome, Result::held, Result::ticks)
                .containsExactly(Outcome.OVERRUN, 11.0, 12);
        assertThat(Timeline.of(Drawn.own(Drawn.room("E..D.....D"), 1, Settings.DEFENDER_VITAL.is(true)))
                        .result()
                        .held())
                .isEqualTo(11);
    }

    @Test
    void aDefenderOverridesItsRoleWhichOverridesTheScenario() {
        Scenario roled = RANGE.toBuilder()
                .roles(List.of(Role.of("sniper", Settings.DEFENDER_DAMAGE.is(50), Settings.DEFENDER_RELOAD.is(6))))
                .defenders(List.of(Defender.at(6, 0).withRole("sniper")))
                .build();

        assertThat(Timeline.of(roled).ticksOf(Event.Killed.class)).containsExactly(6);
        assertThat(Timeline.of(Drawn.own(roled, 0, Settings.DEFENDER_RELOAD.is(9)))
                        .ticksOf(Event.Killed.class))
                .containsExactly(9);
    }
}
