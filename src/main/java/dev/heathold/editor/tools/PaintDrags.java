package dev.heathold.editor.tools;

import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.Painting;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;

/** The drags that paint or erase. */
record PaintDrags(Toolbox box, Scenario room, Press press) {
    Drag freehand() {
        CellSet trail = blank();
        Deque<Cell> ends =
                new ArrayDeque<>(List.of(press.joining() ? box.lastCell().orElse(press.cell()) : press.cell()));
        // A real drag arrives as separate points, so each is joined to the last.
        return covering(cell -> {
            ends.add(cell);
            return trail.addLine(ends.remove(), cell, box.size.get());
        });
    }

    Drag line() {
        return covering(cell -> blank().addLine(press.cell(), cell, box.size.get()));
    }

    Drag outline() {
        return covering(cell -> blank().addOutline(box.spanning(press.cell(), cell), box.size.get()));
    }

    Drag solid() {
        return covering(cell -> blank().add(Rect.spanning(press.cell(), cell)));
    }

    Drag fill() {
        CellSet patch = blank().addPatch(room, press.cell());
        return covering(cell -> patch);
    }

    private CellSet blank() {
        return new CellSet(room.grid());
    }

    private Drag covering(Function<Cell, CellSet> area) {
        Ink ink = box.ink.get();
        return press.erasing() || box.tool.get() == Tool.ERASER
                ? new Drag("erase", cell -> Painting.erase(room, area.apply(cell)))
                : new Drag(ink.editName(), cell -> ink.lay(box, room, area.apply(cell), cell));
    }
}
