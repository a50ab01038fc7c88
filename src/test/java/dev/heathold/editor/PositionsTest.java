package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.Rooms;
import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.rank.HoldList;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.editor.experiments.Positions;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Press;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PositionsTest {
    private static final Scenario ROOM = Rooms.drawn("E..........", "....##.....", "....#......", "...........");

    @TempDir
    Path folder;

    private Desk desk;
    private Positions positions;

    @BeforeEach
    void open() {
        desk = new Desk(folder);
        positions = desk.work.positions;
        desk.work.startPage.set(false);
        desk.work.edited.replace(ROOM, true);
        desk.work.choices.number(Parameters.SIEGE_RUNS).set(1);
        desk.settle();
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.dialogs.heard).isEmpty();
    }

    private HoldList list() {
        return positions.shown.get().orElseThrow().now();
    }

    private void leaveAlone() {
        desk.settle();
        positions.tick();
        positions.tick();
        desk.settle();
    }

    @Test
    void theScoresListComesAtOnceAndSiegesConfirmItWhenThePainterPauses() {
        assertThat(list().isMeasured()).isFalse();
        assertThat(list().marked())
                .isEqualTo(RankExperiment.marked(Scores.of(ROOM).ranking(10)));

        leaveAlone();
        RefinedRanking measured = RefinedRanking.of(Analysis.of(ROOM), 10, Sampling.ofRuns(1), Workers.single());
        assertThat(list().measures()).isEqualTo(measured.held());

        desk.paintWall(8, 2);
        desk.settle();
        assertThat(list().isMeasured()).isFalse();
        assertThat(positions.status()).contains("until sieges have confirmed it", "Tactic: hold");
    }

    @Test
    void thePinnedRoomKeepsItsListThroughAnEdit() {
        desk.work.rooms.before.set(Optional.of(desk.work.rooms.now.get()));
        leaveAlone();
        HoldList pinned = positions.shown.get().orElseThrow().before().orElseThrow();
        desk.paintWall(8, 2);
        desk.settle();

        assertThat(pinned.isMeasured()).isTrue();
        assertThat(positions.shown.get().orElseThrow().before()).containsSame(pinned);
    }

    @Test
    void noSiegeStartsDuringAStroke() {
        desk.work.toolbox.paintWith(Ink.WALL);
        desk.work.toolbox.press(new Press(new Cell(8, 2), false, false));
        leaveAlone();
        assertThat(list().isMeasured()).isFalse();
        desk.work.toolbox.release();
        leaveAlone();
        assertThat(list().isMeasured()).isTrue();
    }

    @Test
    void everyPageHasOneTeamAndOneFigureForIt() {
        desk.work.choices.number(Parameters.SIEGE_RUNS).set(100);
        desk.work.edited.replace(ROOM.with(Settings.WAVE_GROWTH, 6), true);
        desk.work.rooms.team.size.set(2);
        positions.forTeam.set(true);
        leaveAlone();
        HoldList.Row best = list().rows().get(0);
        desk.work.experiments.run("review");
        desk.settle();

        assertThat(desk.work
                        .experiments
                        .cardOf("review")
                        .orElseThrow()
                        .result
                        .sieges
                        .orElseThrow()
                        .runs()
                        .measure())
                .isEqualTo(best.held().orElseThrow());
        positions.placeTeam();
        assertThat(desk.room().defenders()).map(Defender::at).isEqualTo(best.team());
        desk.work.edited.undo();
        assertThat(desk.room().defenders()).isEmpty();
    }

    @Test
    void aTeamIsMeasuredWithTheWeaponsThatItIsPlacedWith() {
        desk.work.edited.apply(
                "arm",
                room -> room.withDefenders(
                        List.of(Defender.at(5, 0).withName("brawler").with(Settings.DEFENDER_RANGE.is(1.0)))));
        positions.forTeam.set(true);
        leaveAlone();
        Measure listed = list().measures().get(0);
        positions.placeTeam();

        assertThat(desk.room().defenders()).map(Defender::name).containsExactly("brawler");
        assertThat(Batch.play(desk.room(), 1, 10, Workers.single()).measure()).isEqualTo(listed);
    }

    @Test
    void aTeamThatDoesNotFitHasNoList() {
        desk.work.rooms.team.size.set(60);
        positions.forTeam.set(true);
        leaveAlone();
        assertThat(positions.shown.get()).isEmpty();
    }

    @Test
    void anEditIsSeenEvenIfOnePaneIsLeftOfAPinnedPair() {
        desk.work.rooms.pin();
        desk.work.panes.count.set(1);
        desk.paintWall(8, 2);
        assertThat(desk.work.panes.analysisOf(desk.work.panes.visible().get(0)).scenario())
                .isEqualTo(desk.room());
    }

    @Test
    void theDangerInTheListIsOnScreen() {
        for (Model model : Model.values()) {
            desk.work.edited.apply("model", room -> room.with(Settings.SCORING_MODEL, model));
            desk.settle();
            Position first = list().rows().get(0).position();
            assertThat(desk.work
                            .panes
                            .all
                            .get(0)
                            .values
                            .result
                            .get()
                            .orElseThrow()
                            .field()
                            .get(first.cell()))
                    .isEqualTo(first.danger());
        }
    }
}
