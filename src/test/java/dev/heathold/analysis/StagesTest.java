package dev.heathold.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Asked;
import dev.heathold.Meter;
import dev.heathold.Rooms;
import dev.heathold.analysis.explain.Explanation;
import dev.heathold.analysis.layers.CompareExperiment;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.report.Format;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Scores;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StagesTest {
    private static final Cell INSPECTED = new Cell(20, 6);

    private final Scenario room = Examples.read("two-entrances");
    private final Meter meter = new Meter();

    /** Asks all that the editor does after an edit. */
    private List<Object> show(Analysis analysis) {
        return List.of(
                Summary.of(analysis.danger(Model.OPENNESS, meter.workers)),
                Summary.of(analysis.distance(meter.workers)),
                List.copyOf(analysis.scores(meter.workers).ranking(10)),
                Summary.of(analysis.scores(meter.workers).field()),
                analysis.warnings(meter.workers),
                Explanation.of(analysis, INSPECTED, meter.workers));
    }

    private String costOf(Scenario edited) {
        Analysis first = Analysis.of(room);
        show(first);
        meter.read();
        show(first.then(edited));
        return meter.read();
    }

    @Test
    void afreshEachEntranceIsFloodedOnce() {
        show(Analysis.of(room));

        // Two maps, and one for each entrance alone; a flood for each entrance, one for both, and the checks.
        assertThat(meter.read()).isEqualTo("4 DANGER_MAP, 4 FLOOD, 1 TRACE, 1 SUM");
    }

    @Test
    void aRenameComputesNothing() {
        assertThat(costOf(room.withEntrance(0, room.entrances().get(0).withName("hatch")).toBuilder()
                        .name("Other")
                        .build()))
                .isEmpty();
    }

    @Test
    void aWeightOnlyAddsUpAgain() {
        assertThat(costOf(room.with(Settings.weightOf(Criterion.LANE), 1.0))).isEqualTo("1 SUM");
    }

    @Test
    void otherEditsRedoOnlyWhatReadsThem() {
        assertThat(costOf(room.with(Settings.OPENNESS_SHARING, 0.5))).isEqualTo("1 DANGER_MAP");
        assertThat(costOf(room.with(Settings.MAX_TICKS, 99))).isEmpty();
        assertThat(costOf(room.withEntrance(0, room.entrances().get(0).withStrength(2))))
                .isEqualTo("4 DANGER_MAP, 1 TRACE, 1 SUM");
    }

    @Test
    void comparingFourModelsTracesTheLanesOnce() {
        Asked.of(new CompareExperiment(), room, meter.workers).as(Format.PNG);

        assertThat(meter.read()).isEqualTo("4 DANGER_MAP, 3 FLOOD, 1 TRACE, 4 SUM");
    }

    @Test
    void choosingATeamFloodsNothingAgain() {
        Scores scores = Analysis.of(room).scores(meter.workers);
        meter.read();
        Lineup.of(room, 3).choose(scores, meter.workers);

        assertThat(meter.read()).as("scored once for its pooled fire").isEqualTo("1 TRACE, 1 SUM");
    }

    @Test
    void aWarningFollowsARename() {
        Scenario sealed = Rooms.drawn("E.........#E");
        Analysis first = Analysis.of(sealed);
        assertThat(first.warnings(meter.workers)).hasSize(1);

        assertThat(first.then(sealed.withEntrance(1, sealed.entrances().get(1).withName("hatch")))
                        .warnings(meter.workers)
                        .get(0)
                        .message())
                .contains("hatch");
    }

    @Test
    void afterAnyEditsTheAnswersAreThoseOfAFreshAnalysis() {
        Random random = new Random(1);
        Analysis analysis = Analysis.of(room.withBarriers(List.of(Barrier.of(List.of(new Cell(23, 14))))));
        for (int edit = 0; edit < 150; edit++) {
            analysis = analysis.then(edited(analysis.scenario(), random));
            assertThat(show(analysis)).as("edit %d", edit).isEqualTo(show(Analysis.of(analysis.scenario())));
        }
    }

    private static Scenario edited(Scenario room, Random random) {
        Cell cell = new Cell(2 + random.nextInt(17), 2 + random.nextInt(10));
        List<Setting<?>> numbers = Settings.all().stream()
                .filter(setting ->
                        setting.range().min() <= 1 && setting.range().choices().isEmpty())
                .toList();
        try {
            return switch (random.nextInt(10)) {
                case 0 ->
                    room.withGrid(room.grid().toBuilder()
                            .set(cell.x(), cell.y(), List.of(Tile.values()).get(random.nextInt(4)))
                            .build());
                case 1 -> room.withEntrance(1, room.entrances().get(1).withCells(List.of(cell)));
                case 2 -> room.with("entrances.1.shut", Boolean.toString(random.nextBoolean()));
                case 3 -> room.with("barriers.0.health", Integer.toString(random.nextInt(3)));
                case 4 -> room.withDefenders(List.of(Defender.standingOn(cell)));
                case 5 ->
                    room.toBuilder()
                            .within(List.of(new Rect(cell.x(), cell.y(), 20, 20)))
                            .build();
                case 6 ->
                    room.with(Settings.SCORING_MODEL, List.of(Model.values()).get(random.nextInt(4)));
                default ->
                    room.with(
                            numbers.get(random.nextInt(numbers.size())).key(), Integer.toString(1 + random.nextInt(9)));
            };
        } catch (IllegalArgumentException refused) {
            return room;
        }
    }
}
