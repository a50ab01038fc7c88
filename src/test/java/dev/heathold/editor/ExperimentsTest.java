package dev.heathold.editor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Survival;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.experiments.Experiments;
import dev.heathold.editor.experiments.Exports;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.Panes;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.Figures;
import dev.heathold.report.Format;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExperimentsTest {
    private static final Scenario ROOM = Scenario.of(Grid.parse("......", "..##..", "......"), Entrance.at(0, 1))
            .with(Settings.MAX_TICKS, 400);

    @TempDir
    Path folder;

    private Desk desk;
    private Experiments experiments;

    @BeforeEach
    void open() {
        desk = new Desk(folder);
        desk.work.edited.replace(ROOM, true);
        experiments = desk.work.experiments;
        Desk.setRuns(desk.work, 3);
    }

    @AfterEach
    void close() {
        desk.close();
    }

    @Test
    void aPinnedRoomIsBesiegedOnTheSameSeeds() {
        desk.work.edited.apply("defender", room -> Pieces.addDefender(room, new Cell(5, 0)));
        Scenario before = desk.room();
        desk.work.rooms.pin();
        desk.paintWall(2, 0);
        run(() -> experiments.run("simulate"));
        Estimate gain =
                Batch.play(desk.room(), 1, 3, Workers.single()).wavesOver(Batch.play(before, 1, 3, Workers.single()));
        assertThat(experiments.cards.get().get(0).result.sentences.get(0))
                .startsWith("Now minus before")
                .contains(Figures.signed(gain.mean(), 2) + " ± ");
    }

    @Test
    void survivalIsMeasuredOnlyWhenAskedForAndSaysWhenItIsOutOfDate() {
        Panes panes = desk.work.panes;
        MapPane pane = panes.all.get(1);
        run(() -> pane.layer.set(Layer.SURVIVAL));
        assertThat(panes.needsMeasuring(pane)).isTrue();
        assertThat(pane.values.result.get().orElseThrow().summary().cells()).isZero();
        run(() -> experiments.run("heat"));
        Field expected = Survival.of(Analysis.of(ROOM), new Sampling(1, 3, Sampling.ALL_CELLS), Workers.allCores())
                .field();
        assertThat(pane.values.result.get().orElseThrow().summary()).isEqualTo(Summary.of(expected));
        assertThat(panes.needsMeasuring(pane)).isFalse();
        desk.paintWall(2, 0);
        assertThat(panes.needsMeasuring(pane)).isTrue();
    }

    @Test
    void everythingOnOfferExportsInEachOfItsFormats() {
        desk.work.edited.apply("short", room -> room.with(Settings.MAX_TICKS, 10));
        desk.work.rooms.pin();
        desk.work.toolbox.inspect(new Cell(5, 2));
        List.<Runnable>of(
                        () -> experiments.run("simulate"),
                        () -> experiments.run("heat"),
                        () -> experiments.run("trial"))
                .forEach(this::run);
        assertThat(desk.work.exports.all())
                .map(Exports.Export::suffix)
                .contains(
                        "positions",
                        "candidates",
                        "conserved",
                        "models",
                        "why",
                        "warnings",
                        "simulate",
                        "heat",
                        "trial");
        exportEverything();
    }

    @Test
    void aRoomWithNoEntranceMeetsNoFault() {
        desk.work.edited.replace(ROOM.withEntrances(List.of()), true);
        desk.work.panes.arrows.set(true);
        desk.work.toolbox.inspect(new Cell(5, 2));
        Layers.BUILT_IN
                .all()
                .forEach(layer -> run(() -> desk.work.panes.all.get(0).layer.set(layer)));
        run(() -> experiments.run("trial"));
        assertThat(desk.work.notice.get()).contains("no entrance");
        exportEverything();
    }

    @Test
    void weightsForARoomThatHasSinceChangedAreNotTaken() {
        experiments.run("calibrate");
        run(() -> desk.work.edited.apply("fast", room -> room.with(Settings.ZOMBIE_SPEED, 1.0)));
        assertThat(Weighting.of(desk.room())).isNotEqualTo(Weighting.CALIBRATED);
        assertThat(desk.work.notice.get()).contains("wasn't taken");
    }

    @Test
    void siegesThatTimeOutSaySo() {
        desk.work.edited.apply("short", room -> room.with(Settings.MAX_TICKS, 5));
        List.<Runnable>of(
                        () -> experiments.run("simulate"),
                        () -> experiments.run("heat"),
                        () -> experiments.run("trial"))
                .forEach(this::run);

        assertThat(experiments.cards.get())
                .hasSize(3)
                .allMatch(card -> card.result.warnings.toString().contains("simulation.maxTicks"));
    }

    /** ExportsTest holds each export's bytes. This is about rooms in which the command line would refuse. */
    private void exportEverything() {
        for (Exports.Export export : desk.work.exports.all()) {
            for (Format format : export.formats()) {
                Path file = folder.resolve(export.suffix() + "." + format.key());
                desk.dialogs.paths.add(file);
                run(() -> desk.work.exports.export(export, format));
                assertThat(file).isNotEmptyFile();
            }
        }
        assertThat(desk.dialogs.heard).isEmpty();
    }

    @Test
    void calibratingIsOneEditThatARuleChangeOutdates() {
        desk.work.edited.apply("long", room -> room.with(Settings.MAX_TICKS, 6000));
        run(() -> experiments.run("calibrate"));
        assertThat(Weighting.of(desk.room())).isEqualTo(Weighting.CALIBRATED);

        desk.work.edited.apply("fast", room -> room.with(Settings.ZOMBIE_SPEED, 1.0));
        assertThat(Weighting.of(desk.room())).isEqualTo(Weighting.STALE);

        desk.work.edited.undo();
        desk.work.edited.undo();
        assertThat(Weighting.of(desk.room())).isEqualTo(Weighting.GENERAL);
    }

    @Test
    void aPluginsLayersFollowEditsUntilItIsUnloaded() {
        MapPane pane = desk.work.panes.all.get(0);
        desk.dialogs.paths.add(Path.of("scenarios/plugins/Example.java"));
        run(desk.work.plugins::choose);
        run(() -> pane.layer.set(desk.work.rooms.now.get().layers().find("view").orElseThrow()));
        assertThat(pane.values.result.get().orElseThrow().field().get(1, 1)).isEqualTo(1);

        run(() -> desk.work.edited.apply("move", room -> room.withEntrances(List.of(Entrance.at(4, 1)))));
        assertThat(pane.values.result.get().orElseThrow().field().get(1, 1)).isZero();

        run(desk.work.plugins::removeAll);
        assertThat(pane.layer.get()).isEqualTo(Layer.SCORE);
        assertThat(desk.dialogs.heard).isEmpty();
    }

    private void run(Runnable action) {
        action.run();
        desk.settle();
    }

    @Test
    void theTeamToPlaceStartsAtTheSizeOfTheRoomsOwn() {
        desk.work.edited.replace(ROOM.withDefenders(List.of(Defender.at(4, 0), Defender.at(5, 0))), true);
        assertThat(desk.work.rooms.team.size.get()).isEqualTo(2);
        desk.work.edited.replace(ROOM, true);
        assertThat(desk.work.rooms.team.size.get()).isEqualTo(4);
    }
}
