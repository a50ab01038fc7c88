package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.heathold.Rooms;
import dev.heathold.analysis.trial.Spearman;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.tactics.Position;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.Test;

class TrialTest {
    private static final Sampling FEW = new Sampling(1, 8, Sampling.ALL_CELLS);

    private final Scenario room = Rooms.level(1001, 22, 16);
    private final Analysis analysis = Analysis.of(room);

    private double held(List<Cell> team, long seed, int runs) {
        return Batch.play(
                        room.withDefenders(
                                team.stream().map(Defender::standingOn).toList()),
                        seed,
                        runs,
                        Workers.allCores())
                .held()
                .mean();
    }

    @Test
    void survivalIsALoneHoldingDefendersMeanInAnEndlessSiege() {
        Scenario other = room.with(Settings.WAVE_COUNT, 2).with(Settings.TACTIC, Tactic.FALLBACK);
        Survival survival = Survival.of(Analysis.of(other), FEW, Workers.allCores());
        Cell cell = analysis.scores(Workers.allCores()).ranking(1).get(0).cell();

        assertThat(survival.field().get(cell)).isEqualTo(held(List.of(cell), 1, 8));
        assertThat(survival.field().get(room.entranceCells().get(0))).isNaN();
    }

    @Test
    void aSampleMeasuresThatManyCellsAndAPictureFillsInTheRest() {
        Survival sample = Survival.of(analysis, new Sampling(1, 2, 30), Workers.allCores());
        assertThat(Summary.of(sample.field()).cells()).isEqualTo(30);
        assertThat(Summary.of(sample.filledIn()).cells())
                .isEqualTo(analysis.scores(Workers.allCores()).candidateCount());
    }

    @Test
    void spearmanSharesRanksAmongTies() {
        assertThat(Spearman.of(new double[] {1, 2, 30}, new double[] {9, 5, -4}))
                .isEqualTo(-1);
        assertThat(Spearman.of(new double[] {1, 2, 2, 4}, new double[] {1, 3, 2, 4}))
                .isCloseTo(0.948683, within(1e-6));
        assertThat(Spearman.of(new double[] {1, 1}, new double[] {1, 2})).isNaN();
    }

    @Test
    void theScoreBeatsEveryBaselineAndRefiningFindsAboutTheBestCell() {
        Sampling enough = new Sampling(1, 20, Sampling.ALL_CELLS);
        Trial trial =
                Trial.of(analysis, Survival.of(analysis, enough, Workers.allCores()), enough, true, Workers.allCores());
        assertThat(trial.predictors())
                .extracting(Trial.Predictor::name)
                .containsExactly(
                        "score", "refined", "openness", "conserved", "diffusion", "linear", "farthest", "random");
        assertThat(trial.predictors().subList(2, 8))
                .allMatch(baseline -> baseline.spearman() < trial.score().spearman());
        assertThat(trial.score().spearman()).isBetween(0.5, 1.0);
        assertThat(trial.predictors().get(1).ofBest()).isGreaterThan(0.97);
    }

    @Test
    void aRefinedRankingIsSpacedAndOrderedByItsMeasures() {
        RefinedRanking refined = RefinedRanking.of(analysis, 4, FEW, Workers.allCores());
        List<Cell> cells = refined.positions().stream().map(Position::cell).toList();

        assertThat(refined.held())
                .hasSize(4)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(measure -> -measure.waves().mean()));
        assertThat(refined.held().get(0).ticks().mean()).isEqualTo(held(cells.subList(0, 1), FEW.seed(), 80));
        assertThat(cells.subList(1, 4))
                .allMatch(cell -> Math.hypot(
                                cell.x() - cells.get(0).x(),
                                cell.y() - cells.get(0).y())
                        >= 3);
    }

    @Test
    void aRefinedTeamBeatsTheTopThreeAndIsTheSameOnAnyThreads() {
        Sampling quick = new Sampling(1, 3, Sampling.ALL_CELLS);
        RefinedTeam refined = RefinedTeam.of(analysis, 3, quick, Workers.allCores());
        List<Cell> topThree = analysis.scores(Workers.allCores()).ranking(3).stream()
                .map(Position::cell)
                .toList();

        assertThat(refined.held().ticks().mean()).isGreaterThan(held(topThree, quick.freshSeed(), 30));
        assertThat(RefinedTeam.of(Analysis.of(room), 3, quick, Workers.of(7))).isEqualTo(refined);
    }

    @Test
    void theSearchFindsTheOfficesTeamBehindTheRoughDoorway() {
        // A shorter siege keeps the test quick. Any other place falls by tick 2,700.
        Scenario office = Examples.read("office").with(Settings.MAX_TICKS, 3600);

        assertThat(RefinedTeam.of(Analysis.of(office), 4, Sampling.ofRuns(2), Workers.allCores())
                        .held()
                        .ticks()
                        .mean())
                .isGreaterThan(3400);
    }
}
