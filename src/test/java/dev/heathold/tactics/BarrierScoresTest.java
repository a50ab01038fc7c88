package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Drawn;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Warning;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.scoring.Survey;
import dev.heathold.tactics.scoring.Way;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How the danger maps and the score see barriers, gates and entrances that aren't open yet. */
class BarrierScoresTest {
    private static final Scenario HALL = Drawn.set(
            Drawn.room("E..B....."),
            "defender.range=10 barriers.0.health=6 zombie.smash=2 zombie.recover=4 zombie.speed=0.5");
    private static final Cell INSIDE = new Cell(6, 0);

    private static Way wayIn(Scenario room) {
        return Way.allTo(INSIDE, Survey.of(room), Scheduler.SINGLE).get(0);
    }

    @Test
    void aBarrierIsTheWalkThatAZombieCouldMakeWhileBreakingIt() {
        assertThat(Analysis.of(HALL).distance(Workers.single()).get(INSIDE)).isEqualTo(6 + 3 * 4 * 0.5);
        assertThat(wayIn(HALL)).extracting(Way::walk, Way::penalty).containsExactly(6.0, 6.0);
    }

    @Test
    void zombiesAreUnderFireWhileTheyBreakOneThatIsSeeThrough() {
        assertThat(wayIn(HALL).underFire()).isEqualTo(2);
        assertThat(wayIn(Drawn.set(HALL, "barriers.0.seeThrough=true")))
                .extracting(Way::underFire, Way::penaltyUnderFire)
                .containsExactly(6.0, 6.0);
    }

    @ParameterizedTest
    @EnumSource(Model.class)
    void everyModelIsCoolerBehindABarrierUntilItOpens(Model model) {
        // With a yard outside, for the conserved model to spend its area on first.
        Scenario room = Drawn.set(
                Drawn.room("E..B.....", "...######", "...######", "........."),
                "barriers.0.health=6 models.diffusion.steps=60");
        double open = HeatModel.of(model).danger(room.withBarriers(List.of())).get(INSIDE);

        assertThat(HeatModel.of(model)
                        .danger(Drawn.set(room, "barriers.0.health=0"))
                        .get(INSIDE))
                .isZero();
        assertThat(HeatModel.of(model)
                        .danger(Drawn.set(room, "barriers.0.opensAtWave=5 entrances.0.fromWave=9")
                                .atWave(9))
                        .get(INSIDE))
                .isEqualTo(open);
        assertThat(HeatModel.of(model)
                        .danger(Drawn.set(room, "entrances.0.shut=true"))
                        .get(INSIDE))
                .isZero();
        assertThat(HeatModel.of(model).danger(room).get(INSIDE)).isStrictlyBetween(0.0, open);
    }

    @Test
    void nobodyIsPlacedOnABarrierOrAShutEntrance() {
        Scenario room = Drawn.set(Drawn.room("E.B.E"), "barriers.0.opensAtWave=2 entrances.1.shut=true");

        assertThat(Scores.of(room).ranking(9, 0))
                .extracting(position -> position.cell().x())
                .containsExactlyInAnyOrder(1, 3);
    }

    @Test
    void whatLiesBehindABarrierThatCannotBreakIsSealed() {
        Scenario room = Drawn.set(HALL, "barriers.0.health=0 barriers.0.seeThrough=true")
                .withStart(List.of(new Cell(1, 0), INSIDE));

        assertThat(Scores.of(room).sealedCount()).isEqualTo(5);
        assertThat(Analysis.of(room).warnings(Workers.single()))
                .extracting(Warning::kind)
                .containsExactly(Warning.Kind.UNREACHABLE_POCKET, Warning.Kind.CAMPING_SPOT);
        assertThat(Analysis.of(HALL).warnings(Workers.single())).isEmpty();
    }
}
