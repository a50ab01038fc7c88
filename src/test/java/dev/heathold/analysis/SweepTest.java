package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.heathold.Drawn;
import dev.heathold.Rooms;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Batch;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SweepTest {
    private static final Scenario ROOM =
            Drawn.set(Rooms.drawn("E.........", "....#...D.", "E........."), "waves.growth=3");
    private static final String ACCURACY = "simulation.defender.accuracy";

    private static Sweep sweep(Scenario room, String... varied) {
        return Sweep.of(
                List.of(new Sweep.Room("room", Analysis.of(room))),
                Stream.of(varied).map(Variation::parse).toList(),
                Sampling.ofRuns(30),
                Workers.single());
    }

    private static Balance balance(Scenario room, String range, String target) {
        return Balance.of(
                Analysis.of(room), Variation.parse(range), Target.parse(target), Sampling.DEFAULT, Workers.single());
    }

    @Test
    void rangesStepInDecimalsAndARoundStepSuitsTheKey() {
        assertThat(Variation.parse("k=0.1..0.4:0.1,7,0.2").values()).containsExactly("0.1", "0.2", "0.3", "0.4", "7");
        assertThat(Variation.parse("kinds.brute.health=1..3").values()).containsExactly("1", "2", "3");
        assertThat(Variation.parse("kinds.brute.speed=0..1").values()).hasSize(11);
        assertThat(Variation.parse("size=1..14").values()).containsExactly("1", "3", "5", "7", "9", "11", "13", "14");
    }

    @Test
    void badValuesAreRefusedBeforeAnythingIsPlayed() {
        Map.of(
                        "k=3..1",
                        "backwards",
                        "k=1..3:0",
                        "above 0",
                        "k=a..b",
                        "of numbers",
                        "k=1,,2",
                        "lacks a value",
                        "k=0..1:1e-9",
                        "limit",
                        "size=0..2",
                        "from 1 to 256",
                        ACCURACY + "=0.5,2",
                        "from 0 to 1",
                        "speed=1",
                        "Did you mean")
                .forEach((text, reason) ->
                        assertThatThrownBy(() -> sweep(ROOM, text)).hasMessageContaining(reason));
        assertThatThrownBy(() -> sweep(ROOM, "tactic=hold", "simulation.tactic=kite"))
                .hasMessageContaining("twice");
        assertThatThrownBy(() -> sweep(ROOM, "a=1..1000:1", "b=1..1000:1")).hasMessageContaining("1000000 points");
    }

    @Test
    void eachPointIsExactlyABatchInAFixedOrderOnAnyThreads() {
        Sweep sweep = sweep(ROOM, "tactic=hold,kite", ACCURACY + "=0.3..0.9:0.3");
        List<Sweep.Row> rows = sweep.play(Workers.of(3));
        assertThat(rows).isEqualTo(sweep.play(Workers.single())).hasSize(6);
        assertThat(sweep.valuesAt(4)).containsExactly("kite", "0.6");
        assertThat(rows.get(4).measure())
                .isEqualTo(Batch.play(Drawn.set(ROOM, "tactic=kite defender.accuracy=0.6"), 1, 30, Workers.single())
                        .measure());
    }

    @Test
    void theTeamIsPlacedOnceForEachSize() {
        Sweep sweep = sweep(ROOM.withDefenders(List.of()), "size=1,3", "simulation.defender.range=1,10");
        assertThat(sweep.scenarioAt(2).defenders())
                .hasSize(3)
                .isEqualTo(sweep.scenarioAt(3).defenders());
        assertThat(sweep.scenarioAt(0).defenders())
                .hasSize(1)
                .isEqualTo(sweep.scenarioAt(1).defenders());
    }

    @Test
    void aKeyThatChangesNoSiegeRanksLast() {
        Sweep sweep = sweep(ROOM, "models.linear.reach=5,9", ACCURACY + "=0.2,1");
        List<Sweep.Influence> keys = sweep.influences(sweep.play(Workers.single()));
        assertThat(keys.get(0).variation().key()).isEqualTo(ACCURACY);
        assertThat(keys.get(0).share()).isGreaterThan(0.999);
        assertThat(keys.get(1).swing()).isZero();
    }

    @Test
    void aBalancedValueHitsItsTargetOnOtherSeeds() {
        Balance waves = balance(ROOM, ACCURACY + "=0.05..1", "waves=3");
        assertThat(waves.finding()).isEqualTo(Balance.Finding.HIT);
        assertThat(waves.monotone()).isTrue();
        assertThat(Batch.play(waves.balanced(), 777_777, 2000, Workers.single())
                        .waves()
                        .mean())
                .isBetween(2.91, 3.09);
        Balance wins = balance(Drawn.set(ROOM, "waves.count=2"), ACCURACY + "=0.05..1", "winRate=0.6");
        assertThat(Batch.play(wins.balanced(), 777_777, 10_000, Workers.single())
                        .measure()
                        .winRate())
                .isBetween(0.582, 0.618);
    }

    @Test
    void balancingSaysWhyItMissed() {
        assertThat(balance(ROOM, ACCURACY + "=0.1..1", "waves=90"))
                .matches(missed -> missed.finding() == Balance.Finding.ALL_BELOW);
        assertThat(balance(ROOM, ACCURACY + "=0.1..1", "waves=0.1").finding()).isEqualTo(Balance.Finding.ALL_ABOVE);
        assertThat(balance(ROOM, "simulation.zombie.health=1..2", "waves=5").finding())
                .isEqualTo(Balance.Finding.JUMPS);
        assertThatThrownBy(() -> balance(ROOM, ACCURACY + "=0..1", "winRate=0.5"))
                .hasMessageContaining("endless");
    }

    @Test
    void aMagazineOfZeroNeverRunsOutSoTheResponseIsNotMonotone() {
        assertThat(balance(Drawn.set(ROOM, "defender.refill=20"), "simulation.defender.magazine=0..40", "waves=90")
                        .monotone())
                .isFalse();
    }
}
