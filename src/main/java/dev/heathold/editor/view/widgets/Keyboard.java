package dev.heathold.editor.view.widgets;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.tools.CellCursor;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.Spinner;
import javafx.scene.control.TabPane;
import javafx.scene.control.TextField;
import javafx.scene.control.TitledPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * Who has the keys. They belong to the maps, where letters are shortcuts and the arrows move the cell cursor. A control
 * borrows them, and gives them back on Enter in a field, on Esc, or after a click. Tab then goes on where it left off.
 */
public final class Keyboard {
    private static final int LEAP = 5;

    private final Workspace work;
    private final Scene scene;
    private @Nullable Node borrower;

    private Keyboard(Workspace work, Scene scene) {
        this.work = work;
        this.scene = scene;
    }

    public static void attach(Workspace work, Scene scene) {
        Keyboard keyboard = new Keyboard(work, scene);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, keyboard::press);
        scene.addEventHandler(KeyEvent.KEY_PRESSED, Keyboard::keepInOpenList);
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> Platform.runLater(keyboard::afterClick));
    }

    /** If Alt comes up before the letter that opened a menu, the toolkit takes it for a tap of Alt, which closes menus. */
    public static void keepMenusOpen(MenuBar menus, Scene scene) {
        scene.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.ALT && menus.getMenus().stream().anyMatch(Menu::isShowing)) {
                event.consume();
            }
        });
    }

    public static void toMaps(Node inWindow) {
        Optional.ofNullable(inWindow.getScene())
                .ifPresent(scene -> scene.getRoot().requestFocus());
    }

    /** Returns whether a key that was sent to something is for the maps. */
    public static boolean isMaps(@Nullable Object target) {
        return target instanceof Node node
                && (node.getParent() == null || node.getStyleClass().contains("map"));
    }

    /** A key that an open list has no use for would go on to the menus, as a shortcut. */
    private static void keepInOpenList(KeyEvent event) {
        boolean isOpen = (event.getTarget() instanceof ComboBox<?> list && list.isShowing())
                || (event.getTarget() instanceof MenuButton menu && menu.isShowing());
        if (isOpen && event.getCode() != KeyCode.TAB && !event.isShortcutDown() && !event.isAltDown()) {
            event.consume();
        }
    }

    private void afterClick() {
        Node owner = scene.getFocusOwner();
        if (owner instanceof ButtonBase || owner instanceof TitledPane || owner instanceof TabPane) {
            if (owner instanceof MenuButton menu && menu.isShowing()) {
                menu.setOnHidden(event -> toMaps(menu));
            } else {
                toMaps(owner);
            }
        }
    }

    private void press(KeyEvent event) {
        Node owner = scene.getFocusOwner();
        if (isMaps(owner)) {
            onMaps(event);
        } else if (event.getCode() == KeyCode.ESCAPE
                || (event.getCode() == KeyCode.ENTER && (owner instanceof TextField || owner instanceof Spinner))) {
            // Later, so that the control has the key first.
            Platform.runLater(() -> {
                if (owner != null && owner.equals(scene.getFocusOwner())) {
                    borrower = owner;
                    toMaps(owner);
                }
            });
        }
    }

    private void onMaps(KeyEvent event) {
        Node last = borrower;
        if (event.getCode() == KeyCode.TAB && last != null) {
            borrower = null;
            last.requestFocus();
            if (last.equals(scene.getFocusOwner())) {
                event.consume();
            }
        } else if (!work.playback.steering.get()
                && !work.startPage.get()
                && !event.isShortcutDown()
                && !event.isAltDown()) {
            moveCursor(event);
        }
    }

    private void moveCursor(KeyEvent event) {
        CellCursor cursor = work.cursor;
        int reach = event.isShiftDown() ? LEAP : 1;
        switch (event.getCode()) {
            case LEFT -> cursor.move(-reach, 0);
            case RIGHT -> cursor.move(reach, 0);
            case UP -> cursor.move(0, -reach);
            case DOWN -> cursor.move(0, reach);
            case ENTER -> {
                if (!work.playback.follow(cursor.cell())) {
                    cursor.use(event.isShiftDown());
                }
            }
            case BACK_SPACE -> cursor.erase();
            default -> {
                return;
            }
        }
        work.viewport.reveal(cursor.cell());
        event.consume();
    }
}
