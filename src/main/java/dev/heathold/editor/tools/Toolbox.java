package dev.heathold.editor.tools;

import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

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

    /** Whether the next barrier painted is one of its own, even where it touches another. */
    public final Value<Boolean> separateBarrier = new Value<>(false);

    /** Counts the labels added, so that each can be named at once. */
    public final Value<Integer> labelsAdded = new Value<>(0);

    /** The shape that is being dragged out, whose size is shown. */
    public final Value<Optional<Span>> shape = Value.empty();

    public final Value<Optional<Span>> ruler = Value.empty();

    /** Which sort of piece was last chosen. */
    public final Value<Owner> chosenPiece = new Value<>(Owner.ENTRANCE);

    /** Counts the barriers and supplies painted, so that each can have its settings shown. */
    public final Value<Integer> barriersPainted = new Value<>(0);

    public final Value<Optional<Cutout>> copied = Value.empty();

    /** What follows the pointer after a paste, until a click puts it down. */
    public final Value<Optional<Cutout>> floating = Value.empty();

    private final EditedRoom edited;
    private final Map<Owner, Value<Integer>> chosen = new EnumMap<>(Owner.class);
    private Optional<Drag> drag = Optional.empty();
    private Optional<Cell> shapeStart = Optional.empty();
    private Optional<Cell> lastCell = Optional.empty();
    private Optional<Rect> selectionAtPress = Optional.empty();

    public Toolbox(EditedRoom edited) {
        this.edited = edited;
        tool.onChange(() -> {
            dropDrag();
            ruler.set(Optional.empty());
            selection.set(Optional.empty());
        });
        hovered.onChange(this::showFloating);
        floating.onChange(this::showFloating);
        // A drag builds on the room as it was at the press, so it can't outlive an undo or another edit.
        edited.status.onChange(() -> {
            endDrag();
            floating.set(Optional.empty());
        });
    }

    /** Chooses an ink, and a tool that can lay it. */
    public void paintWith(Ink wanted) {
        ink.set(wanted);
        separateBarrier.set(false);
        if (!tool.get().paints()
                || Set.of(Ink.ENTRANCE, Ink.DEFENDER, Ink.SUPPLY, Ink.START, Ink.WINDOW)
                        .contains(wanted)) {
            tool.set(Tool.BRUSH);
        }
    }

    /** Returns the index of the piece of one sort that was last pressed or added. Forms show it, and tools build on it. */
    public Value<Integer> chosen(Owner piece) {
        return chosen.computeIfAbsent(piece, sort -> new Value<>(0));
    }

    void choose(Owner piece, int index) {
        chosen(piece).set(index);
        chosenPiece.set(piece);
    }

    public void growBrush(int cells) {
        size.set(Math.max(1, Math.min(MAX_SIZE, size.get() + cells)));
    }

    public void inspect(Cell cell) {
        inspected.set(Optional.of(cell).filter(edited.committed().grid()::contains));
    }

    public void press(Press press) {
        Optional<Cutout> pasted = floating.get();
        dropDrag();
        if (pasted.isEmpty()) {
            selectionAtPress = selection.get();
            drag = Optional.of(tool.get().start(this, edited.committed(), press));
            boolean carries = selection
                    .get()
                    .filter(area -> area.contains(press.cell().x(), press.cell().y()))
                    .isPresent();
            shapeStart = Optional.of(press.cell())
                    .filter(cell -> tool.get().spans() && tool.get() != Tool.RULER && !carries);
            lastCell = Optional.empty();
            dragTo(press.cell());
        } else if (!press.erasing()
                && edited.apply("paste", room -> pasted.get().pastedInto(room, press.cell()))) {
            selection.set(Optional.of(pasted.get().at(press.cell())));
        }
    }

    public void dragTo(Cell cell) {
        if (drag.isPresent() && !lastCell.equals(Optional.of(cell))) {
            lastCell = Optional.of(cell);
            shape.set(shapeStart.map(from -> new Span(onMap(from), onMap(cell))));
            edited.draft(room -> drag.orElseThrow().draft().apply(cell));
        }
    }

    public void release() {
        Scenario before = edited.committed();
        boolean paintsBarrier = drag.filter(ended -> ended.name().equals(Ink.BARRIER.editName()))
                .isPresent();
        drag.ifPresent(ended -> edited.commit(ended.name()));
        endDrag();
        if (paintsBarrier) {
            choosePaintedBarrier(new HashSet<>(before.barriers()));
        } else if (tool.get().paints()
                && edited.committed().supplies().size() > before.supplies().size()) {
            choose(Owner.SUPPLY, before.supplies().size());
            barriersPainted.set(barriersPainted.get() + 1);
        } else if (edited.committed().labels().size() > before.labels().size()) {
            choose(Owner.LABEL, before.labels().size());
            labelsAdded.set(labelsAdded.get() + 1);
        }
    }

    private void endDrag() {
        drag = Optional.empty();
        shape.set(Optional.empty());
    }

    private void choosePaintedBarrier(Set<Barrier> before) {
        List<Barrier> now = edited.committed().barriers();
        IntStream.range(0, now.size())
                .filter(index -> !before.contains(now.get(index)))
                .max()
                .ifPresent(index -> {
                    choose(Owner.BARRIER, index);
                    separateBarrier.set(false);
                    barriersPainted.set(barriersPainted.get() + 1);
                });
    }

    /** Drops the drag or the paste under way; failing those, the selection and the inspected cell. */
    public void cancel() {
        if (drag.isEmpty() && floating.get().isEmpty()) {
            selection.set(Optional.empty());
            inspected.set(Optional.empty());
        }
        ruler.set(Optional.empty());
        dropDrag();
    }

    private void dropDrag() {
        if (drag.isPresent()) {
            selection.set(selectionAtPress);
        }
        endDrag();
        floating.set(Optional.empty());
        edited.dropDraft();
    }

    public void selectAll() {
        tool.set(Tool.SELECT);
        selection.set(Optional.of(edited.committed().grid().bounds()));
    }

    public void copy() {
        selected().ifPresent(cutout -> copied.set(Optional.of(cutout)));
    }

    public void cut() {
        copy();
        delete();
    }

    public void delete() {
        selected().ifPresent(cutout -> edited.apply("clear selection", room -> cutout.cleared()));
    }

    /** Turns the paste or the selection a quarter clockwise. */
    public void turn() {
        floating.set(floating.get().map(cutout -> {
            Scenario alone = cutout.asWholeMap();
            return new Cutout(alone, alone.grid().bounds()).turned();
        }));
        selected().ifPresent(cutout -> {
            if (edited.apply("turn", room -> cutout.turned().room())) {
                selection.set(Optional.of(cutout.turned().area()));
            }
        });
    }

    public void crop() {
        selected().ifPresent(cutout -> edited.apply("crop", room -> cutout.asWholeMap()));
        selection.set(Optional.empty());
    }

    public void paste() {
        tool.set(Tool.SELECT);
        selection.set(Optional.empty());
        floating.set(copied.get());
    }

    public void flip(boolean leftToRight) {
        floating.set(floating.get().map(cutout -> cutout.flipped(leftToRight)));
        selected()
                .ifPresent(cutout ->
                        edited.apply("flip", room -> cutout.flipped(leftToRight).room()));
    }

    /** Returns the cells that a click would cover. */
    public Optional<Rect> footprint() {
        boolean sized = tool.get() == Tool.ERASER
                || ((tool.get() == Tool.BRUSH || tool.get() == Tool.LINE)
                        && ink.get() != Ink.DEFENDER
                        && ink.get() != Ink.SUPPLY);
        return hovered.get()
                .map(cell -> floating.get()
                        .map(cutout -> cutout.at(cell))
                        .orElseGet(() -> CellSet.nib(cell, sized ? size.get() : 1)));
    }

    private void showFloating() {
        floating.get()
                .ifPresent(cutout -> edited.draft(room ->
                        hovered.get().map(cell -> cutout.pastedInto(room, cell)).orElse(room)));
    }

    /** Returns the part of the selection that is on the map. */
    private Optional<Cutout> selected() {
        Scenario room = edited.committed();
        return selection.get().flatMap(room.grid().bounds()::intersection).map(area -> new Cutout(room, area));
    }

    Optional<Cell> lastCell() {
        return lastCell;
    }

    /** Returns the rectangle between two cells, each brought onto the map. */
    Rect spanning(Cell a, Cell b) {
        return Rect.spanning(onMap(a), onMap(b));
    }

    boolean isDragging() {
        return drag.isPresent();
    }

    Cell onMap(Cell cell) {
        Grid grid = edited.committed().grid();
        return new Cell(
                Math.max(0, Math.min(grid.width() - 1, cell.x())), Math.max(0, Math.min(grid.height() - 1, cell.y())));
    }
}
