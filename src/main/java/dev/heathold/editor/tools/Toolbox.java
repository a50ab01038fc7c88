package dev.heathold.editor.tools;

import dev.heathold.editor.document.Area;
import dev.heathold.editor.document.Block;
import dev.heathold.editor.document.Document;
import dev.heathold.editor.document.Painting;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import java.util.Optional;

/** The chosen tool and ink, and the drag under way. A drag shows drafts, and is one edit when it is released. */
public final class Toolbox {
    public static final int MAX_SIZE = 32;

    public final Value<Tool> tool = new Value<>(Tool.POINTER);
    public final Value<Ink> ink = new Value<>(Ink.WALL);
    public final Value<Integer> size = new Value<>(1);
    public final Value<Optional<Rect>> selection = Value.empty();
    public final Value<Optional<Cell>> hovered = Value.empty();

    /** The cell whose score is being explained. */
    public final Value<Optional<Cell>> inspected = Value.empty();

    /** The defender that the route tool adds stops to. */
    public final Value<Integer> defender = new Value<>(0);

    /** The entrance that was last pressed. */
    public final Value<Integer> entrance = new Value<>(0);

    public final Value<Optional<Block>> copied = Value.empty();

    /** What follows the pointer after a paste, until a click puts it down. */
    public final Value<Optional<Block>> floating = Value.empty();

    private final Document document;
    private Optional<Drag> drag = Optional.empty();
    private Optional<Cell> lastCell = Optional.empty();
    private Optional<Rect> selectionAtPress = Optional.empty();

    public Toolbox(Document document) {
        this.document = document;
        tool.onChange(() -> {
            dropDrag();
            selection.set(Optional.empty());
        });
        hovered.onChange(this::showFloating);
        floating.onChange(this::showFloating);
        // A drag builds on the room as it was at the press, so it can't outlive an undo or another edit.
        document.status.onChange(() -> {
            drag = Optional.empty();
            floating.set(Optional.empty());
        });
    }

    /** Chooses an ink, and a tool that can lay it. */
    public void paintWith(Ink chosen) {
        ink.set(chosen);
        if (!tool.get().paints() || chosen == Ink.ENTRANCE || chosen == Ink.DEFENDER) {
            tool.set(Tool.BRUSH);
        }
    }

    public void growBrush(int cells) {
        size.set(Math.max(1, Math.min(MAX_SIZE, size.get() + cells)));
    }

    public void inspect(Cell cell) {
        inspected.set(Optional.of(cell).filter(document.committed().grid()::contains));
    }

    public void press(Press press) {
        Optional<Block> pasted = floating.get();
        dropDrag();
        if (pasted.isEmpty()) {
            selectionAtPress = selection.get();
            drag = Optional.of(tool.get().start(this, document.committed(), press));
            lastCell = Optional.empty();
            dragTo(press.cell());
        } else if (!press.erasing()
                && document.apply("paste", room -> pasted.get().pastedInto(room, press.cell()))) {
            selection.set(Optional.of(pasted.get().at(press.cell())));
        }
    }

    public void dragTo(Cell cell) {
        if (drag.isPresent() && !lastCell.equals(Optional.of(cell))) {
            lastCell = Optional.of(cell);
            document.draft(room -> drag.orElseThrow().draft().apply(cell));
        }
    }

    public void release() {
        drag.ifPresent(ended -> document.commit(ended.name()));
        drag = Optional.empty();
    }

    /** Drops the drag or the paste under way; failing those, the selection and the inspected cell. */
    public void cancel() {
        if (drag.isEmpty() && floating.get().isEmpty()) {
            selection.set(Optional.empty());
            inspected.set(Optional.empty());
        }
        dropDrag();
    }

    private void dropDrag() {
        if (drag.isPresent()) {
            selection.set(selectionAtPress);
        }
        drag = Optional.empty();
        floating.set(Optional.empty());
        document.dropDraft();
    }

    public void selectAll() {
        tool.set(Tool.SELECT);
        selection.set(Optional.of(document.committed().grid().bounds()));
    }

    public void copy() {
        selected().ifPresent(block -> copied.set(Optional.of(block)));
    }

    public void cut() {
        copy();
        delete();
    }

    public void delete() {
        selection
                .get()
                .ifPresent(area -> document.apply(
                        "clear selection", room -> Painting.erase(room, new Area(room.grid()).add(area))));
    }

    public void crop() {
        selected().ifPresent(block -> document.apply("crop", room -> block.asWholeMap()));
        selection.set(Optional.empty());
    }

    public void paste() {
        tool.set(Tool.SELECT);
        selection.set(Optional.empty());
        floating.set(copied.get());
    }

    public void flip(boolean leftToRight) {
        floating.set(floating.get().map(block -> block.flipped(leftToRight)));
        selected()
                .ifPresent(block -> document.apply(
                        "flip", room -> block.flipped(leftToRight).room()));
    }

    /** Returns the cells that a click would cover. */
    public Optional<Rect> footprint() {
        boolean sized = tool.get() == Tool.ERASER
                || ((tool.get() == Tool.BRUSH || tool.get() == Tool.LINE) && ink.get() != Ink.DEFENDER);
        return hovered.get()
                .map(cell -> floating.get()
                        .map(block -> block.at(cell))
                        .orElseGet(() -> Area.nib(cell, sized ? size.get() : 1)));
    }

    private void showFloating() {
        floating.get()
                .ifPresent(block -> document.draft(room ->
                        hovered.get().map(cell -> block.pastedInto(room, cell)).orElse(room)));
    }

    /** Returns the part of the selection that is on the map. */
    private Optional<Block> selected() {
        Scenario room = document.committed();
        return selection.get().flatMap(room.grid().bounds()::intersection).map(area -> new Block(room, area));
    }

    Optional<Cell> lastCell() {
        return lastCell;
    }

    /** Returns the rectangle between two cells, each brought onto the map. */
    Rect spanning(Cell a, Cell b) {
        return Rect.spanning(onMap(a), onMap(b));
    }

    private Cell onMap(Cell cell) {
        Grid grid = document.committed().grid();
        return new Cell(
                Math.max(0, Math.min(grid.width() - 1, cell.x())), Math.max(0, Math.min(grid.height() - 1, cell.y())));
    }
}
