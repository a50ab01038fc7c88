package dev.heathold.tactics;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.heathold.Rooms;
import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a program may bring to the score, and what it is refused. */
class OwnScoringTest {
    private static final Scenario ROOM = Rooms.drawn("E.......", "........");
    private static final Workers ALONE = Workers.single();

    private record Rated(String key, double weight, ToDoubleFunction<Cell> rating) implements Rater {
        @Override
        public String question() {
            return "Is it near the ammunition?";
        }

        @Override
        public Field rate(Scenario scenario, Workers workers) {
            return Field.of(scenario.grid(), rating);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, -0.5})
    void aDangerThatWouldDisorderTheRankingIsRefused(double bad) {
        Field danger = Field.of(ROOM.grid(), cell -> cell.x() == 3 ? bad : 1);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> Scores.of(ROOM, danger, ALONE))
                .withMessageContaining("has " + bad + " at (3, 0)");
    }

    @Test
    void anEndlessSpacingLeavesOnePosition() {
        assertThat(Scores.of(ROOM).ranking(5, Double.POSITIVE_INFINITY)).hasSize(1);
    }

    @Test
    void aPositionNeedsNoCriteria() {
        assertThat(new Position(1, new Cell(0, 0), 1, 0, Map.of()).criteria()).isEmpty();
    }

    @Test
    void aCriterionOfOnesOwnCountsAsTheBuiltInOnesDo() {
        Cell crate = new Cell(2, 1);
        Analysis analysis = Analysis.of(ROOM).withCriterion(new Rated("ammo", 30, cell -> cell.equals(crate) ? 1 : 0));
        Scores scores = analysis.scores(ALONE);

        assertThat(scores.ranking(1).get(0).cell()).isEqualTo(crate);
        assertThat(scores.contributionsTo(crate))
                .last()
                .extracting(Contribution::criterion, Contribution::points)
                .containsExactly("ammo", 0.75);
        assertThat(analysis.layers()
                        .find("ammo")
                        .orElseThrow()
                        .in(analysis, ALONE)
                        .highest())
                .contains(crate);
    }

    @Test
    void aCriterionWithATakenKeyOrARatingOutOfRangeIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.of(ROOM).withCriterion(new Rated("Lane", 1, cell -> 0)))
                .withMessageContaining("already");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.of(ROOM)
                        .withCriterion(new Rated("ammo", 1, cell -> 2))
                        .scores(ALONE))
                .withMessageContaining("ammo has 2.0 at (1, 0)");
    }
}
