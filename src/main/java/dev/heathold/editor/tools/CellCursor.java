package dev.heathold.editor.tools;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import java.util.Optional;

/** The keyboard's pointer. It starts where the mouse last was, and gives the tools the same presses and drags. */
public final class CellCursor {
    private final Toolbox box;
    private final EditedRoom edited;
    private Optional<Cell> last = Optional.empty();

    public CellCursor(Toolbox box, EditedRoom edited) {
        this.box = box;
        this.edited = edited;
        box.hovered.watch(hovered -> last = hovered.or(() -> last));
    }

    /** Returns where it is, which is always on the map. */
    public Cell cell() {
        Grid grid = edited.committed().grid();
        return box.onMap(last.orElse(new Cell(grid.width() / 2, grid.height() / 2)));
    }

    public void move(int dx, int dy) {
        Cell to = box.onMap(cell().plus(dx, dy));
        box.hovered.set(Optional.of(to));
        box.dragTo(to);
    }

    /**
     * Clicks here, or ends the drag under way. A tool that needs two cells starts a drag.
     *
     * @param holding whether any tool starts one, to paint a stroke or to carry a piece
     */
    public void use(boolean holding) {
        move(0, 0);
        if (box.isDragging()) {
            box.release();
            return;
        }
        box.press(new Press(cell(), false, false));
        if (!holding && !box.tool.get().spans()) {
            box.release();
        }
    }

    /** Does what a right-click would. */
    public void erase() {
        move(0, 0);
        box.press(new Press(cell(), true, false));
        box.release();
    }
}
