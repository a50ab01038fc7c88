package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.analysis.Layers;
import dev.heathold.code.Plugin;
import dev.heathold.editor.Desk;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.rules.SettingWords;
import dev.heathold.editor.tools.Ink;
import dev.heathold.editor.tools.Tool;
import dev.heathold.editor.view.map.LayerPicker;
import dev.heathold.editor.view.widgets.Keyboard;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.render.Colours;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeoutException;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Slips that a level designer once met, each done as they did it. */
class FaultsInTheWindowTest {
    @TempDir
    Path folder;

    private Driver editor;
    private Workspace work;

    @BeforeEach
    void open() throws TimeoutException {
        editor = new Driver(folder);
        work = editor.work;
    }

    @AfterEach
    void close() {
        editor.close();
        assertThat(editor.dialogs.heard).isEmpty();
    }

    private void show(Scenario room) {
        editor.run(() -> work.edited.replace(room, true));
        editor.settle();
    }

    @Test
    void aChaseThatIsSwitchedAfterTheEndIsTheOneThatPlays() {
        show(Examples.read("u-trap"));
        editor.click("step");
        assertThat(editor.seek(1000).result().orElseThrow().firstBite()).isPresent();
        ComboBox<?> chase = editor.find("chase", ComboBox.class);
        editor.run(() -> chase.getSelectionModel()
                .select(Settings.CHASE.range().choices().indexOf("direct")));
        editor.settle();
        assertThat(editor.seek(1000).result().orElseThrow().firstBite()).isEmpty();

        editor.seek(30);
        editor.run(() -> chase.getSelectionModel()
                .select(Settings.CHASE.range().choices().indexOf("distance")));
        editor.seek(10);
        assertThat(editor.text("switched")).isEqualTo("only from tick 30");
    }

    @Test
    void lettersStayAndTheWallClosesAndUnpinningBringsThePanesBack() {
        editor.click("pin");
        editor.openPage("Level");
        editor.click("remove-entrance");
        assertThat(editor.room().entranceLabel(0)).isEqualTo("entrance B \"north door\"");
        assertThat(editor.colourAt(2, 0, 8)).isEqualTo(Colours.WALL);
        editor.key(KeyCode.DIGIT5);
        editor.drag(MouseButton.PRIMARY, 25, 3);
        assertThat(editor.room().letterOf(1)).isEqualTo("C");

        editor.click("pin");
        assertThat(List.of(editor.text("layer-1"), editor.text("layer-2")))
                .containsExactly("Danger of a fixed area", "Danger that lingers");
    }

    @Test
    void siegesOfTwoRoomsListWhatDiffers() {
        Scenario room = editor.room();
        show(room.with(Settings.WAVE_COUNT, 12).withDefenders(List.of(Defender.at(24, 8), Defender.at(24, 9))));
        editor.click("pin");
        show(room.withDefenders(List.of(Defender.at(24, 8))));
        editor.run(() -> Desk.setRuns(work, 2));
        editor.shortcut(KeyCode.R);
        assertThat(editor.texts())
                .contains("Tiles aside, they differ in the team (2 defenders → 1 defender), waves.count (12 → 0).");
    }

    @Test
    void afterEnterInAFieldTheKeysAreShortcutsAgain() {
        editor.shortcut(KeyCode.K);
        editor.type("find-command", "zombies speed");
        editor.key(KeyCode.ENTER);
        editor.type("simulation-zombie-speed", "0.25");
        editor.key(KeyCode.ENTER);
        editor.run(() -> Desk.setRuns(work, 2));
        editor.shortcut(KeyCode.T);
        editor.key(KeyCode.DIGIT4);
        assertThat(editor.room().get(Settings.ZOMBIE_SPEED)).isEqualTo(0.25);
        assertThat(editor.get(work.toolbox.ink::get)).isEqualTo(Ink.ROUGH);
        assertThat(editor.get(() -> Keyboard.isMaps(editor.stage.getScene().getFocusOwner())))
                .isTrue();
    }

    @Test
    void aRenameOutdatesNothing() {
        editor.shortcut(KeyCode.T);
        editor.click("step");
        Field danger = editor.get(() -> work.rooms.now.get().danger(Model.CONSERVED, Workers.single()));
        editor.openPage("Level");
        editor.type("entrance-name", "porch");
        editor.key(KeyCode.ENTER);
        assertThat(editor.room().entrances().get(0).name()).isEqualTo("porch");
        assertThat(editor.texts()).doesNotContain("out of date");
        assertThat(editor.get(work.playback.open::get)).isTrue();
        assertThat(editor.get(() -> work.rooms.now.get().danger(Model.CONSERVED, Workers.single())))
                .isSameAs(danger);
    }

    @Test
    void sevenWarningsAreOneLineThatOpensToAllAndAreMarked() {
        editor.run(() -> {
            editor.stage.setX(0);
            editor.stage.setY(0);
            editor.stage.setWidth(1920);
            editor.stage.setHeight(1080);
        });
        show(Scenario.of(
                Grid.parse("...............", "###############", "#.#.#.#.#.#.#.#", "###############"),
                Entrance.at(0, 0)));
        editor.settle();
        VBox list = editor.find("warnings", VBox.class);
        assertThat(list.getChildren()).hasSize(7);
        assertThat(editor.text("warning-count")).startsWith("7 warnings: ");
        assertThat(editor.get(() -> editor.stage
                        .getScene()
                        .lookup(".warnings")
                        .getLayoutBounds()
                        .getHeight()))
                .isLessThan(45);
        Node fold = editor.find("fold-warnings", Node.class);
        editor.run(() -> Driver.mouse(fold, MouseEvent.MOUSE_CLICKED, MouseButton.PRIMARY, Point2D.ZERO));
        editor.settle();
        editor.settle();
        assertThat(editor.get(() -> list.getParent()
                        .getParent()
                        .getParent()
                        .getLayoutBounds()
                        .getHeight()))
                .isGreaterThanOrEqualTo(editor.get(list::getHeight));
        for (int x = 1; x < 15; x += 2) {
            assertThat(editor.coloursNear(1, x + 1, 2, 6)).contains(Colours.WARNING);
        }
    }

    @Test
    void onSmallCellsMarkersLeaveTheBestRoomToBeSeenAndARouteFollowsItsWalk() {
        Scenario room = Scenario.of(
                        Grid.builder(40, 30, Tile.FLOOR)
                                .fill(new Rect(20, 0, 1, 20), Tile.WALL)
                                .build(),
                        Entrance.at(0, 0))
                .withDefenders(List.of(Defender.at(10, 5).withRoute(List.of(new Waypoint(new Cell(30, 5), 0)))));
        show(room);
        assertThat(editor.get(work.viewport.placement::get).size()).isLessThan(12);
        assertThat(editor.colourAt(1, 20, 5)).isEqualTo(Colours.WALL);
        assertThat(editor.get(work.results.routes.result::get)
                        .orElseThrow()
                        .get(0)
                        .cells())
                .contains(new Cell(20, 20));

        Cell fourth = editor.get(work.positions.shown::get)
                .orElseThrow()
                .now()
                .marked()
                .get(3);
        Shading shading = editor.get(work.panes.all.get(0).shading.result::get).orElseThrow();
        Cell beside = fourth.plus(fourth.x() == 39 || fourth.x() == 19 ? -1 : 1, 0);
        assertThat(editor.colourAt(1, beside.x(), beside.y())).isEqualTo(shading.colourAt(beside.x(), beside.y()));
    }

    @Test
    void aLargeDarkMapIsOfferedSettingsThatFit() {
        Node banner = editor.find("map-fit", Node.class);
        assertThat(editor.get(banner::isVisible)).isFalse();
        show(Scenario.of(Grid.builder(160, 160, Tile.FLOOR).build(), Entrance.at(0, 0)));
        assertThat(editor.get(banner::isVisible)).isTrue();
        editor.click("fit-settings");
        assertThat(editor.get(banner::isVisible)).isFalse();
        assertThat(editor.text("caption-1")).startsWith("reaches 25,600 cells");
        assertThat(editor.get(work.positions.shown::get).orElseThrow().now().rows())
                .allMatch(ranked -> ranked.position().danger() > 0.01);

        Grid walledIn = editor.room().grid().toBuilder()
                .fill(new Rect(79, 79, 3, 3), Tile.WALL)
                .set(80, 80, Tile.FLOOR)
                .build();
        show(editor.room().withGrid(walledIn).withEntrances(List.of(Entrance.at(0, 0), Entrance.at(80, 80))));
        assertThat(editor.get(work.panes.all.get(1).shading.result::get)
                        .orElseThrow()
                        .scale()
                        .high())
                .isLessThan(2);
    }

    @Test
    void theRankingNamesAPluginsModelAndABuiltInOneTakesSafetyBack() {
        Plugin example = Plugin.compile(Path.of("scenarios/plugins/Example.java"));
        editor.run(() -> work.plugins.add(example));
        editor.openResearch();
        editor.expand("section-code");
        assertThat(editor.text("ranking-model")).isEqualTo("Halving");
        editor.run(editor.find("ranking-model", MenuButton.class).getItems().get(1)::fire);
        assertThat(editor.get(() -> work.rooms.now.get().scoringModel())).isEqualTo("conserved");
    }

    @Test
    void everyLayerAndSettingHasItsGroupAndItsWords() {
        assertThat(editor.get(() -> LayerPicker.groups(work, work.panes.all.get(0)).stream()
                        .mapToInt(group -> group.getItems().size())
                        .sum()))
                .isEqualTo(Layers.BUILT_IN.all().size());
        assertThat(Layers.BUILT_IN.all())
                .map(layer -> LayerWords.of(layer, editor.room()).reading())
                .doesNotContain("bright is more");
        assertThat(SettingWords.TOPICS)
                .flatMap(SettingWords.Topic::settings)
                .containsExactlyInAnyOrderElementsOf(Settings.all().stream()
                        .filter(setting -> !setting.equals(Settings.CALIBRATED_FOR))
                        .toList());
    }

    @Test
    void aLetterTypedInAnOpenListIsNoShortcut() {
        editor.openPage("Review");
        ComboBox<?> tactic = editor.find("siege-tactic", ComboBox.class);
        editor.run(tactic::requestFocus);
        editor.run(tactic::show);
        editor.key(KeyCode.B);
        assertThat(editor.get(work.toolbox.tool::get)).isEqualTo(Tool.POINTER);
        editor.run(tactic::hide);

        MenuButton layers = editor.find("layer-1", MenuButton.class);
        editor.run(layers::requestFocus);
        editor.run(layers::show);
        editor.key(KeyCode.DIGIT5);
        assertThat(editor.get(work.toolbox.tool::get)).isEqualTo(Tool.POINTER);
        editor.run(layers::hide);

        editor.key(KeyCode.B);
        assertThat(editor.get(work.toolbox.tool::get)).isEqualTo(Tool.BRUSH);
    }

    @Test
    void theTacticBoxNamesTheBotThatPlays() {
        show(editor.room().withDefenders(List.of(Defender.at(24, 8))));
        editor.dialogs.paths.add(Path.of("scenarios/bots/Kiter.java"));
        editor.run(work.bots::chooseFile);
        editor.settle();
        editor.click("step");
        String name = editor.get(work.bots.bot::get).orElseThrow().name();
        for (String box : List.of("player-tactic", "siege-tactic")) {
            assertThat(editor.text(box + "-bot")).isEqualTo(name);
            assertThat(editor.get(editor.find(box + "-bot", Node.class)::isVisible))
                    .isTrue();
            assertThat(editor.get(editor.find(box, Node.class)::isVisible)).isFalse();
        }

        editor.run(work.bots::useNone);
        editor.run(() -> work.playback.playing.set(false));
        assertThat(editor.get(editor.find("player-tactic-bot", Node.class)::isVisible))
                .isFalse();
        ComboBox<?> tactic = editor.find("player-tactic", ComboBox.class);
        assertThat(editor.get(() -> tactic.isVisible() && !tactic.isDisabled())).isTrue();
    }

    @Test
    void mapsSideBySideInASmallWindowShowTheirWholeCaptions() {
        Scenario tall = Scenario.of(Grid.builder(30, 60, Tile.FLOOR).build(), Entrance.at(0, 0));
        for (Scenario room : List.of(editor.room(), tall)) {
            show(room);
            editor.run(() -> work.panes.count.set(2));
            editor.settle();
            assertThatCaptionsAreWhole("caption-1", "caption-2");
            editor.shortcut(KeyCode.D);
            editor.settle();
            assertThatCaptionsAreWhole("caption-1", "caption-2", "caption-3");
        }
    }

    private void assertThatCaptionsAreWhole(String... ids) {
        for (String id : ids) {
            Node caption = editor.find(id, Node.class);
            assertThat(editor.get(() -> ((Text) caption.lookup(".text")).getText()))
                    .isNotEmpty()
                    .isEqualTo(editor.text(id));
        }
    }
}
