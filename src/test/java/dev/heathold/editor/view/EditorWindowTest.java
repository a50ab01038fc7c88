package dev.heathold.editor.view;

import static javafx.scene.input.MouseButton.MIDDLE;
import static javafx.scene.input.MouseButton.PRIMARY;
import static javafx.scene.input.MouseButton.SECONDARY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.cli.Call;
import dev.heathold.editor.experiments.Positions;
import dev.heathold.editor.files.Recovering;
import dev.heathold.editor.files.Saving;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Placement;
import dev.heathold.report.Format;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Scores;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;
import javafx.event.ActionEvent;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBoxBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EditorWindowTest {
    @TempDir
    Path folder;

    private Driver editor;

    @BeforeEach
    void open() throws TimeoutException {
        editor = new Driver(folder);
    }

    @AfterEach
    void close() {
        editor.close();
        assertThat(editor.dialogs.heard).noneMatch(said -> said.contains("fault"));
    }

    @Test
    void sparseDragsPaintAndEverythingUndoes() {
        Scenario original = editor.room();
        String caption = editor.text("caption-2");
        editor.key(KeyCode.B);
        editor.drag(PRIMARY, 1, 2, 12, 2, 12, 6);
        assertThat(editor.room().grid().row(2)).isEqualTo("#############............#");
        assertThat(editor.colourAt(2, 12, 5)).isEqualTo(Colours.WALL);
        assertThat(editor.text("caption-2")).isNotEqualTo(caption);
        assertThat(editor.get(editor.stage::getTitle)).startsWith("•");
        editor.drag(SECONDARY, 5, 2, 6, 2);
        editor.key(KeyCode.DIGIT5);
        editor.drag(PRIMARY, 25, 5, 25, 7);
        assertThat(editor.room().entrances().get(2).cells()).hasSize(3);

        for (int edit = 0; edit < 3; edit++) {
            editor.shortcut(KeyCode.Z);
        }
        assertThat(editor.room()).isEqualTo(original);
        assertThat(editor.text("caption-2")).isEqualTo(caption);
        assertThat(editor.get(editor.stage::getTitle)).doesNotContain("•");
    }

    @Test
    void aTapOnARankedCellOpensWhy() {
        Node map = editor.find("map-1", Node.class);
        editor.run(() -> {
            Placement at = editor.work.viewport.placement.get();
            Cell best = editor.work
                    .positions
                    .shown
                    .get()
                    .orElseThrow()
                    .now()
                    .marked()
                    .get(0);
            Point2D point = map.localToScene(at.x(best.x() + 0.5), at.y(best.y() + 0.5));
            Driver.mouse(map, MouseEvent.MOUSE_PRESSED, PRIMARY, point);
        });
        TabPane tabs = editor.get(() -> (TabPane) editor.stage.getScene().lookup(".tab-pane"));
        assertThat(editor.get(() -> tabs.getSelectionModel().getSelectedItem().getText()))
                .isEqualTo("Hold");
        editor.settle();
        assertThat(editor.text("verdict")).contains("scores");
    }

    @Test
    void aBlankRoomShowsFourPagesAndFewControls() {
        editor.run(() -> editor.work.edited.replace(
                Scenario.of(Grid.builder(30, 20, Tile.FLOOR).build()), true));
        editor.openPage("Level");

        assertThat(editor.get(
                        () -> editor.tabs().getTabs().stream().map(Tab::getText).toList()))
                .containsExactly("Level", "Rules", "Hold", "Review");
        assertThat(editor.get(() -> controlsOnShow(editor.stage.getScene().getRoot())))
                .isLessThanOrEqualTo(28);
        assertThat(editor.colourAt(1, 9, 9))
                .as("no zero is written on a clean floor")
                .isEqualTo(editor.colourAt(1, 10, 10));
    }

    private static long controlsOnShow(Node node) {
        if (!node.isVisible() || node instanceof MenuBar) {
            return 0;
        } else if (node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBoxBase
                || node instanceof Spinner
                || node instanceof Slider) {
            return 1;
        }
        return node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream()
                        .mapToLong(EditorWindowTest::controlsOnShow)
                        .sum()
                : 0;
    }

    @Test
    void theMiddleButtonPansAndPaintsNothing() {
        Placement fitted = editor.get(editor.work.viewport.placement::get);
        editor.key(KeyCode.B);
        editor.drag(MIDDLE, 5, 5, 8, 5);
        assertThat(editor.get(editor.work.viewport.placement::get).left()).isEqualTo(fitted.x(3));
        assertThat(editor.room()).isEqualTo(Examples.read(Examples.DEFAULT));
        editor.shortcut(KeyCode.SLASH);
        assertThat(editor.get(editor.work.viewport.placement::get)).isEqualTo(fitted);
    }

    @Test
    void panesShareAScaleAndShowDifferences() {
        editor.shortcut(KeyCode.D);
        Analysis analysis = Analysis.of(editor.room());
        Cell cell = new Cell(3, 8);
        editor.run(() -> editor.work.toolbox.hovered.set(Optional.of(cell)));
        double first = analysis.danger(Model.CONSERVED, Workers.single()).get(cell);
        double second = analysis.danger(Model.OPENNESS, Workers.single()).get(cell);
        assertThat(List.of(editor.text("value-1"), editor.text("value-2"), editor.text("value-3")))
                .containsExactly(Figures.brief(first), Figures.brief(second), Figures.brief(second - first));
        ColourScale shared = LayerLook.scale(
                Layer.Unit.HEAT,
                List.of(
                        Summary.of(analysis.danger(Model.OPENNESS, Workers.single())),
                        Summary.of(analysis.danger(Model.CONSERVED, Workers.single()))),
                true);
        assertThat(editor.colourAt(1, 3, 8)).isEqualTo(shared.colourOf(first));
        assertThat(editor.colourAt(2, 3, 8)).isEqualTo(shared.colourOf(second));
    }

    @Test
    void aPinnedRoomStaysAsItWasBesideThePresentOne() {
        editor.click("pin");
        editor.click("ink-wall");
        editor.drag(PRIMARY, 3, 7, 3, 10);
        assertThat(editor.colourAt(1, 3, 8)).isNotEqualTo(Colours.WALL);
        assertThat(editor.colourAt(2, 3, 8)).isEqualTo(Colours.WALL);
        Positions.Lists ranks = editor.get(editor.work.positions.shown::get).orElseThrow();
        assertThat(ranks.before().orElseThrow().marked())
                .isEqualTo(RankExperiment.marked(
                        Scores.of(Examples.read(Examples.DEFAULT)).ranking(10)));
        assertThat(ranks.now().marked())
                .isEqualTo(RankExperiment.marked(Scores.of(editor.room()).ranking(10)));
    }

    @Test
    void aClickAsksWhyAndAWarningLeadsToItsCell() {
        editor.drag(PRIMARY, 1, 1);
        assertThat(editor.text("verdict")).startsWith("(1, 1) scores");
        editor.key(KeyCode.P);
        editor.drag(PRIMARY, 20, 7, 22, 9);
        Label warning =
                (Label) editor.find("warnings", VBox.class).getChildren().get(0);
        assertThat(warning.getText()).startsWith("Unreachable pocket of 1 cell at (21, 8)");
        editor.run(() -> Driver.mouse(warning, MouseEvent.MOUSE_CLICKED, PRIMARY, Point2D.ZERO));
        editor.settle();
        assertThat(editor.text("verdict")).startsWith("(21, 8) can't be held");
    }

    @Test
    void theMapsFollowASliderWhoseWholeDragIsOneStep() {
        editor.openPage("Rules");
        editor.expand("section-advanced");
        editor.expand("section-models-conserved");
        Slider slider = editor.find("models-conserved-area-slider", Slider.class);
        editor.run(() -> List.of(500, 200, 40).forEach(slider::setValue));
        editor.settle();
        assertThat(editor.text("caption-1")).startsWith("reaches 80 cells");
        editor.run(() -> Driver.mouse(slider, MouseEvent.MOUSE_RELEASED, PRIMARY, Point2D.ZERO));
        assertThat(editor.room().get(Settings.CONSERVED_AREA)).isEqualTo(40);
        editor.shortcut(KeyCode.Z);
        assertThat(editor.get(slider::getValue)).isEqualTo(1000);

        TextField field = editor.find("models-conserved-area", TextField.class);
        editor.run(() -> {
            field.setText("lots");
            field.fireEvent(new ActionEvent());
        });
        assertThat(editor.text("message")).contains("must be a whole number");
        assertThat(editor.get(() -> field.getText())).isEqualTo("1000");
    }

    @Test
    void anEntranceIsNamedAndALeftFieldChangesNothingByItself() {
        editor.run(() -> editor.work.edited.apply(
                "describe", room -> room.toBuilder().description("two\nlines").build()));
        editor.drag(PRIMARY, 17, 0);
        TextField name = editor.find("entrance-name", TextField.class);
        TextField description = editor.find("room-description", TextField.class);
        editor.run(() -> {
            name.setText("hatch");
            name.fireEvent(new ActionEvent());
            description.fireEvent(new ActionEvent());
        });
        assertThat(editor.room().entrances()).map(Entrance::name).containsExactly("west door", "hatch");
        assertThat(editor.room().description()).isEqualTo("two\nlines");
    }

    @Test
    void exportsAreTheReportsOfTheSavedRoom() throws IOException {
        editor.key(KeyCode.B);
        editor.drag(PRIMARY, 8, 3, 8, 6);
        editor.dialogs.paths.add(folder.resolve("room.json"));
        editor.shortcut(KeyCode.S);
        editor.run(() -> editor.work.choices.number(Parameters.SIEGE_RUNS).set(1));
        editor.openPage("Hold");
        for (Format format : List.of(Format.CSV, Format.JSON, Format.PNG)) {
            Path exported = folder.resolve("positions." + format.extension());
            Path written = folder.resolve("written." + format.extension());
            editor.dialogs.paths.add(exported);
            MenuButton menu = editor.find("export-positions", MenuButton.class);
            editor.run(() -> menu.getItems()
                    .filtered(item -> item.getText().startsWith(Menus.nameOf(format)))
                    .get(0)
                    .fire());
            editor.settle();
            Call.of("rank", folder.resolve("room.json"), "--runs", 1, "-o", written);
            assertThat(exported).hasSameBinaryContentAs(written);
        }
    }

    @Test
    void inPlayModeTheArrowsSteerAndTheTimelineGoesBack() {
        editor.key(KeyCode.DIGIT6);
        editor.drag(PRIMARY, 22, 10);
        editor.click("steer");
        editor.holdKey(KeyCode.UP, KeyEvent.KEY_PRESSED, false);
        editor.until(() -> defenderCell().y() <= 8);
        editor.holdKey(KeyCode.UP, KeyEvent.KEY_RELEASED, false);
        editor.click("play");
        assertThat(editor.get(this::defenderCell).x()).isEqualTo(22);
        assertThat(editor.text("caption-1")).startsWith("wave ");

        Slider timeline = editor.find("timeline", Slider.class);
        editor.run(() -> timeline.setValue(0));
        editor.settle();
        assertThat(editor.get(this::defenderCell)).isEqualTo(new Cell(22, 10));
        editor.click("step");
        assertThat(editor.text("tick")).startsWith("tick 1 of");
        editor.click("stop");
        assertThat(editor.text("caption-1")).startsWith("reaches ");
    }

    private Cell defenderCell() {
        return editor.work
                .playback
                .moment
                .result
                .get()
                .orElseThrow()
                .frame()
                .defenders()
                .get(0)
                .at();
    }

    @Test
    void unsavedWorkComesBackAfterACrashButNotAfterBeingDiscarded() throws TimeoutException {
        editor.key(KeyCode.B);
        editor.drag(PRIMARY, 8, 3, 8, 6);
        Scenario painted = editor.room();
        editor.close();

        editor = new Driver(folder);
        editor.dialogs.answers.add(Recovering.RECOVER);
        editor.run(editor.work.recovering::offer);
        assertThat(editor.room()).isEqualTo(painted);
        editor.shortcut(KeyCode.Q);
        assertThat(editor.get(editor.stage::isShowing))
                .as("open after a cancelled question")
                .isTrue();
        editor.dialogs.answers.add(Saving.DISCARD);
        editor.shortcut(KeyCode.Q);
        assertThat(editor.get(editor.stage::isShowing)).isFalse();
        assertThat(folder.resolve("recovery")).isEmptyDirectory();
    }
}
