package dev.heathold.editor.view;

import dev.heathold.catalogue.Catalogue;
import dev.heathold.editor.ScriptedDialogs;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.SiegeMoment;
import dev.heathold.grid.Workers;
import dev.heathold.render.Placement;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.event.Event;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Labeled;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.image.PixelReader;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;
import org.testfx.api.FxToolkit;
import org.testfx.util.WaitForAsyncUtils;

/** Drives an editor window on a headless screen. Each action returns once the window has handled it. */
final class Driver implements AutoCloseable {
    final ScriptedDialogs dialogs = new ScriptedDialogs();
    final Workspace work;
    final Stage stage;

    Driver(Path home) throws TimeoutException {
        this(home, Catalogue.BUILT_IN);
    }

    Driver(Path home, Catalogue catalogue) throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        Platform.setImplicitExit(false);
        stage = get(Stage::new);
        work = get(() -> new Workspace(catalogue, home, Workers.single(), Platform::runLater, dialogs));
        // Otherwise each pause in a test would start sieges, and the next step would wait for them.
        run(() -> work.positions.confirms.set(false));
        run(() -> EditorWindow.show(stage, work));
        run(() -> {
            stage.setWidth(1280);
            stage.setHeight(720);
        });
        settle();
    }

    <T> T get(Callable<T> question) {
        FutureTask<T> task = new FutureTask<>(question);
        Platform.runLater(task);
        try {
            return task.get(2, TimeUnit.MINUTES);
        } catch (InterruptedException | ExecutionException | TimeoutException failure) {
            throw new AssertionError(failure);
        }
    }

    void run(Runnable action) {
        get(Executors.callable(action));
    }

    /** Waits until no job is left, and the window is laid out. */
    void settle() {
        until(work.jobs::isIdle);
        run(() -> {
            stage.getScene().getRoot().applyCss();
            stage.getScene().getRoot().layout();
        });
        until(work.jobs::isIdle);
    }

    void until(Callable<Boolean> condition) {
        try {
            WaitForAsyncUtils.waitFor(2, TimeUnit.MINUTES, () -> get(condition));
        } catch (TimeoutException never) {
            throw new AssertionError(never);
        }
    }

    Scenario room() {
        return get(work.edited::committed);
    }

    <N> N find(String id, Class<N> kind) {
        return kind.cast(get(() -> Objects.requireNonNull(stage.getScene().lookup("#" + id), id)));
    }

    String text(String id) {
        return get(find(id, Labeled.class)::getText);
    }

    void click(String id) {
        run(find(id, ButtonBase.class)::fire);
        settle();
    }

    TabPane tabs() {
        return (TabPane) stage.getScene().lookup(".tab-pane");
    }

    void openPage(String title) {
        run(() -> tabs().getTabs().stream()
                .filter(tab -> tab.getText().equals(title))
                .forEach(tabs().getSelectionModel()::select));
        settle();
    }

    void openResearch() {
        run(() -> work.research.set(true));
        openPage("Research");
    }

    void expand(String id) {
        TitledPane section = find(id, TitledPane.class);
        run(() -> section.setExpanded(true));
        settle();
    }

    /** Gives a field the keys and some text, which it hasn't yet handed over. */
    void type(String id, String text) {
        settle();
        TextField field = find(id, TextField.class);
        run(() -> {
            field.requestFocus();
            field.setText(text);
        });
    }

    /** Returns all the text that the window holds. */
    List<String> texts() {
        return get(() -> textsIn(stage.getScene().getRoot()).toList());
    }

    private static Stream<String> textsIn(Node node) {
        if (node instanceof Parent parent) {
            return parent.getChildrenUnmodifiable().stream().flatMap(Driver::textsIn);
        }
        return node instanceof Text text ? Stream.of(text.getText()) : Stream.empty();
    }

    /** Moves the player to a tick, or to the end if that is sooner, and returns what it shows. */
    SiegeMoment seek(int tick) {
        run(() -> work.playback.seek(tick));
        settle();
        return get(work.playback.moment.result::get).orElseThrow();
    }

    /** Returns the colours within some pixels of a cell's top left corner. */
    Set<Integer> coloursNear(int pane, int x, int y, int reach) {
        Node map = find("map-" + pane, Node.class);
        return get(() -> {
            Placement at = work.viewport.placement.get();
            PixelReader pixels = map.snapshot(null, null).getPixelReader();
            int side = 2 * reach;
            return IntStream.range(0, side * side)
                    .mapToObj(place ->
                            pixels.getArgb((int) at.x(x) - reach + place % side, (int) at.y(y) - reach + place / side))
                    .collect(Collectors.toSet());
        });
    }

    void key(KeyCode code) {
        key(code, false);
    }

    void shortcut(KeyCode code) {
        key(code, true);
    }

    private void key(KeyCode code, boolean shortcut) {
        holdKey(code, KeyEvent.KEY_PRESSED, shortcut);
        holdKey(code, KeyEvent.KEY_RELEASED, shortcut);
        settle();
    }

    void holdKey(KeyCode code, EventType<KeyEvent> type, boolean shortcut) {
        run(() -> {
            boolean mac = System.getProperty("os.name").startsWith("Mac");
            Event.fireEvent(
                    stage.getScene().getFocusOwner(),
                    new KeyEvent(type, "", "", code, false, shortcut && !mac, false, shortcut && mac));
        });
    }

    /** Drags across the first pane through the given cells only, as a fast hand does. */
    void drag(MouseButton button, int... cells) {
        Node map = find("map-1", Node.class);
        run(() -> {
            Placement at = work.viewport.placement.get();
            for (int i = 0; i < cells.length; i += 2) {
                Point2D point = map.localToScene(at.x(cells[i] + 0.5), at.y(cells[i + 1] + 0.5));
                if (i == 0) {
                    mouse(map, MouseEvent.MOUSE_MOVED, MouseButton.NONE, point);
                }
                mouse(map, i == 0 ? MouseEvent.MOUSE_PRESSED : MouseEvent.MOUSE_DRAGGED, button, point);
                if (i == cells.length - 2) {
                    mouse(map, MouseEvent.MOUSE_RELEASED, button, point);
                }
            }
        });
        settle();
    }

    static void mouse(Node node, EventType<MouseEvent> type, MouseButton button, Point2D point) {
        Event.fireEvent(
                node,
                new MouseEvent(
                        type,
                        point.getX(),
                        point.getY(),
                        0,
                        0,
                        button,
                        1,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        false,
                        true,
                        null));
    }

    /** Returns the colour that a pane shows in the middle of a cell. */
    int colourAt(int pane, int x, int y) {
        Node map = find("map-" + pane, Node.class);
        return get(() -> {
            Placement at = work.viewport.placement.get();
            return map.snapshot(null, null).getPixelReader().getArgb((int) at.x(x + 0.5), (int) at.y(y + 0.5));
        });
    }

    /** Ends the window with no questions asked, as a crash would. */
    @Override
    public void close() {
        settle();
        run(stage::hide);
    }
}
