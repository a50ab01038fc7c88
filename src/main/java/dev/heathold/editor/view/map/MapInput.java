package dev.heathold.editor.view.map;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Press;
import dev.heathold.editor.tools.Tool;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.Cursor;
import javafx.scene.Node;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** Turns the mouse over a pane into cells for the tools, and into pans and zooms. */
final class MapInput {
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.005;

    private final Workspace work;
    private final Node map;
    private final Value<Boolean> spaceHeld;
    private @Nullable Point2D panningFrom;
    private @Nullable MouseButton dragButton;

    private MapInput(Workspace work, Node map, Value<Boolean> spaceHeld) {
        this.work = work;
        this.map = map;
        this.spaceHeld = spaceHeld;
    }

    static void attach(Workspace work, Node map, Value<Boolean> spaceHeld) {
        MapInput input = new MapInput(work, map, spaceHeld);
        map.setOnMousePressed(input::press);
        map.setOnMouseDragged(input::drag);
        map.setOnMouseReleased(input::release);
        map.setOnMouseMoved(input::move);
        map.setOnMouseExited(event -> work.toolbox.hovered.set(Optional.empty()));
        map.setOnScroll(event ->
                work.viewport.zoomAt(event.getX(), event.getY(), Math.pow(ZOOM_PER_WHEEL_PIXEL, event.getDeltaY())));
        map.setOnZoom(event -> work.viewport.zoomAt(event.getX(), event.getY(), event.getZoomFactor()));
        Value.watchAll(input::chooseCursor, spaceHeld, work.toolbox.tool, work.toolbox.hovered);
    }

    private void press(MouseEvent event) {
        map.requestFocus();
        // A tap, or a pointer that jumped here, presses with no move before it.
        hover(event);
        if (dragButton != null && event.getButton() != dragButton) {
            work.toolbox.cancel();
            return;
        }
        dragButton = event.getButton();
        work.notice.set("");
        if (dragButton == MouseButton.MIDDLE || spaceHeld.get()) {
            panningFrom = new Point2D(event.getX(), event.getY());
        } else if (event.isShortcutDown()) {
            work.toolbox.inspect(cellOf(event));
        } else if (dragButton == MouseButton.SECONDARY
                || (dragButton == MouseButton.PRIMARY && !work.playback.follow(cellOf(event)))) {
            work.toolbox.press(new Press(cellOf(event), dragButton == MouseButton.SECONDARY, event.isShiftDown()));
        }
    }

    private void drag(MouseEvent event) {
        if (panningFrom == null) {
            work.toolbox.dragTo(cellOf(event));
        } else {
            work.viewport.pan(event.getX() - panningFrom.getX(), event.getY() - panningFrom.getY());
            panningFrom = new Point2D(event.getX(), event.getY());
        }
        hover(event);
    }

    private void release(MouseEvent event) {
        if (event.getButton() == dragButton) {
            work.toolbox.dragTo(cellOf(event));
            endDrag();
            if (!map.contains(event.getX(), event.getY())) {
                work.toolbox.hovered.set(Optional.empty());
            }
        }
    }

    /** A move means that no button is down, even if a dialog took the release. */
    private void move(MouseEvent event) {
        endDrag();
        hover(event);
    }

    private void endDrag() {
        work.toolbox.release();
        dragButton = null;
        panningFrom = null;
    }

    private void hover(MouseEvent event) {
        work.toolbox.hovered.set(Optional.of(cellOf(event)));
    }

    private Cell cellOf(MouseEvent event) {
        return work.viewport.placement.get().cellAt(event.getX(), event.getY());
    }

    private void chooseCursor() {
        Scenario room = work.edited.room.get();
        boolean overPiece = work.toolbox
                .hovered
                .get()
                .filter(cell -> Owner.isAnyAt(room, cell, Owner.DEFENDER, Owner.ENTRANCE, Owner.BARRIER))
                .isPresent();
        map.setCursor(
                spaceHeld.get()
                        ? Cursor.MOVE
                        : work.toolbox.tool.get() != Tool.POINTER
                                ? Cursor.CROSSHAIR
                                : overPiece ? Cursor.HAND : Cursor.DEFAULT);
    }
}
