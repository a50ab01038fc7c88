package dev.heathold.editor.view;

import static org.assertj.core.api.Assertions.assertThat;

import dev.heathold.render.Colours;
import dev.heathold.scenario.words.Units;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.Tab;
import javafx.scene.control.TableView;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeyboardTest {
    private Driver editor;

    @BeforeEach
    void open(@TempDir Path folder) throws TimeoutException {
        editor = new Driver(folder);
    }

    @AfterEach
    void close() {
        editor.close();
        assertThat(editor.dialogs.heard).isEmpty();
    }

    private void keys(KeyCode... codes) {
        Stream.of(codes).forEach(editor::key);
    }

    @Test
    void theCellCursorPaintsAndCtrlYRedoes() {
        keys(KeyCode.L, KeyCode.UP, KeyCode.UP, KeyCode.UP, KeyCode.UP, KeyCode.ENTER, KeyCode.LEFT, KeyCode.LEFT);
        assertThat(editor.get(editor.work.toolbox.shape::get).orElseThrow().size(new Units(0.5, 0)))
                .isEqualTo("3 × 1 (1.5 × 0.5 m)");
        keys(KeyCode.ENTER, KeyCode.RIGHT, KeyCode.BACK_SPACE);
        assertThat(editor.room().grid().row(5).substring(10, 15)).isEqualTo(".#.#.");
        editor.shortcut(KeyCode.Z);
        assertThat(editor.room().grid().row(5).substring(10, 15)).isEqualTo(".###.");
        editor.shortcut(KeyCode.Y);
        assertThat(editor.room().grid().row(5).substring(10, 15)).isEqualTo(".#.#.");
    }

    @Test
    void altFOpensTheFileMenu() {
        MenuBar menus = editor.get(() -> (MenuBar) editor.stage.getScene().lookup(".menu-bar"));
        for (KeyCode code : List.of(KeyCode.ALT, KeyCode.F)) {
            editor.run(() -> Event.fireEvent(
                    editor.stage.getScene().getFocusOwner(),
                    new KeyEvent(KeyEvent.KEY_PRESSED, "", code.getName(), code, false, false, true, false)));
        }
        editor.holdKey(KeyCode.ALT, KeyEvent.KEY_RELEASED, false);
        assertThat(editor.get(menus.getMenus().get(0)::isShowing)).isTrue();
        editor.run(menus.getMenus().get(0)::hide);
    }

    @Test
    void thePaletteRunsCommandsAndChoosesLayers() {
        for (String words : List.of("lines of fire", "plain view")) {
            editor.shortcut(KeyCode.K);
            editor.type("find-command", words);
            editor.key(KeyCode.ENTER);
        }
        assertThat(editor.text("layer-2")).isEqualTo("Long lines of fire");
        assertThat(editor.colourAt(1, 24, 8)).isEqualTo(Colours.PLAIN_FLOOR);
    }

    @Test
    void everyControlHasANameAndTakesTheKeys() {
        editor.run(() -> editor.work.opening.openExample("boarded-house"));
        editor.click("step");
        for (Tab tab : editor.get(() -> List.copyOf(editor.tabs().getTabs()))) {
            editor.openPage(tab.getText());
            editor.run(() -> tab.getContent()
                    .lookupAll(".titled-pane")
                    .forEach(section -> ((TitledPane) section).setExpanded(true)));
            editor.settle();
        }
        List<Control> controls =
                editor.get(() -> controlsIn(editor.stage.getScene().getRoot()).toList());
        assertThat(controls).hasSizeGreaterThan(200);
        assertThat(editor.get(() -> controls.stream()
                        .filter(control -> nameOf(control).isBlank())
                        .map(Node::toString)
                        .toList()))
                .isEmpty();
        // The palette's list is worked from its box.
        assertThat(editor.get(() -> controls.stream()
                        .filter(control -> !control.isFocusTraversable() && !"found-commands".equals(control.getId()))
                        .map(Node::toString)
                        .toList()))
                .isEmpty();
    }

    private static String nameOf(Control control) {
        return Objects.requireNonNullElse(
                control.getAccessibleText(),
                control instanceof Labeled labelled ? Objects.toString(labelled.getText(), "") : "");
    }

    /** A control's own parts, such as a spinner's field, are reached through it. */
    private static Stream<Control> controlsIn(Node node) {
        if (node instanceof MenuBar) {
            return Stream.empty();
        } else if (node instanceof ButtonBase
                || node instanceof TextInputControl
                || node instanceof ComboBox
                || node instanceof Spinner
                || node instanceof Slider) {
            return Stream.of((Control) node);
        }
        Stream<Control> inside = node instanceof Parent parent
                ? parent.getChildrenUnmodifiable().stream().flatMap(KeyboardTest::controlsIn)
                : Stream.empty();
        boolean isList = node instanceof ListView
                || (node instanceof TableView && !node.getStyleClass().contains("rule-table"));
        return isList ? Stream.concat(Stream.of((Control) node), inside) : inside;
    }

    @Test
    void eitherThemeIsFoundByItsName() {
        for (String theme : List.of("light", "dark")) {
            editor.shortcut(KeyCode.K);
            editor.type("find-command", theme);
            editor.key(KeyCode.ENTER);
            assertThat(editor.get(editor.work.preferences.dark::get)).isEqualTo(theme.equals("dark"));
        }
    }
}
