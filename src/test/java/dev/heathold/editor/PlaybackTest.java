package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.editor.map.StepArrows;
import dev.heathold.editor.playback.Playback;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.render.SiegePainter;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Frame;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlaybackTest {
    private static final Scenario HALL = Scenario.of(
                    Grid.builder(14, 7, Tile.FLOOR).build(), Entrance.at(0, 3))
            .withDefenders(List.of(Defender.at(10, 3)));

    @TempDir
    Path folder;

    private Desk desk;
    private Playback playback;

    @BeforeEach
    void open() {
        desk = new Desk(folder);
        desk.work.edited.replace(HALL, true);
        playback = desk.work.playback;
    }

    @AfterEach
    void close() {
        desk.close();
        assertThat(desk.dialogs.heard).isEmpty();
    }

    @Test
    void aWatchedSiegeIsTheLibrarysOwnAndEndsByItself() {
        playback.speed.set(1000);
        playback.playOrPause();
        desk.settle();
        Result expected = new Siege(HALL, 1).finish();
        assertThat(playback.length.get()).isEqualTo(expected.ticks());
        while (playback.playing.get()) {
            playback.advance(0.1);
            desk.settle();
        }
        assertThat(moment().result()).contains(expected);
        assertThat(playback.tick.get()).isEqualTo(expected.ticks());
    }

    @Test
    void scrubbingReplaysWhatWasSteeredAndSwitched() {
        playback.toggleSteering();
        List<Frame> seen = new ArrayList<>();
        for (int tick = 0; tick < 40; tick++) {
            seen.add(moment().frame());
            if (tick == 5) {
                playback.steer(Optional.of(Direction.N), true);
            }
            if (tick == 20) {
                desk.work.edited.apply("chase", room -> room.with(Settings.CHASE, Chase.HEAT));
            }
            playback.step(1);
        }
        assertThat(seen.get(19).defenders().get(0).at()).isEqualTo(new Cell(10, 0));
        assertThat(moment().backdrop().scale().unit()).startsWith("scent");
        for (int tick : List.of(33, 7, 0, 39, 19)) {
            playback.seek(tick);
            assertThat(moment().frame()).isEqualTo(seen.get(tick));
        }
        assertThat(moment().backdrop().scale()).isEqualTo(SiegePainter.LIVE_DANGER);
    }

    @Test
    void anotherTacticStartsTheSiegeOver() {
        playback.step(1);
        desk.settle();
        playback.seek(40);
        desk.work.edited.apply("tactic", room -> room.with(Settings.TACTIC, Tactic.KITE));
        assertThat(moment().room().get(Settings.TACTIC)).isEqualTo(Tactic.KITE);
        assertThat(playback.tick.get()).isZero();
    }

    @Test
    void aTapBetweenTwoTicksIsOneStep() {
        playback.toggleSteering();
        desk.settle();
        playback.seek(3);
        playback.steer(Optional.of(Direction.E), true);
        playback.steer(Optional.empty(), false);
        playback.seek(12);
        assertThat(moment().frame().defenders().get(0).at()).isEqualTo(new Cell(11, 3));
    }

    @Test
    void paintingClosesTheSiegeAndGivesThePaneBack() {
        playback.playOrPause();
        desk.settle();
        MapPane pane = desk.work.panes.all.get(0);
        assertThat(pane.subject.get()).isEqualTo(PaneSubject.SIEGE);
        desk.paintWall(5, 5);
        desk.settle();
        assertThat(playback.open.get()).isFalse();
        assertThat(pane.shading.result.get().orElseThrow().values().caption()).startsWith("reaches 97 cells");
    }

    @Test
    void aRoomWithNoEntranceSaysWhatItLacks() {
        desk.work.edited.replace(HALL.withEntrances(List.of()), true);
        playback.playOrPause();
        desk.settle();
        assertThat(playback.playing.get()).isFalse();
        assertThat(desk.work.notice.get()).contains("needs an entrance");
    }

    @Test
    void arrowsLeadToTheDefenderUnderEveryChase() {
        desk.work.panes.arrows.set(true);
        for (Chase chase : Chase.values()) {
            desk.work.edited.apply("chase", room -> room.with(Settings.CHASE, chase));
            desk.settle();
            StepArrows steps =
                    desk.work.results.steps.result.get().orElseThrow().orElseThrow();
            assertThat(steps.from(3, 3)).contains(Direction.E);
            assertThat(steps.from(10, 1)).contains(Direction.S);
        }
    }

    private SiegeMoment moment() {
        desk.settle();
        return playback.moment.result.get().orElseThrow();
    }
}
