package dev.heathold.editor.view.map;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.tools.Span;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.render.Colours;
import dev.heathold.render.Markers;
import dev.heathold.render.Pen;
import dev.heathold.render.Tags;
import dev.heathold.render.Walk;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.words.Units;
import java.util.List;

/** Draws what the tools are pointing at: the cursor, the selection, a shape's size and the ruler. */
record ToolMarks(Workspace work) {
    static final int SELECTED = 0xFFFFD84A;

    Drawing drawing() {
        Toolbox box = work.toolbox;
        return new Drawing(
                this::draw,
                work.viewport.placement,
                work.results.ruler.result,
                box.hovered,
                box.inspected,
                box.selection,
                box.floating,
                box.shape,
                box.size,
                box.tool,
                box.ink);
    }

    private void draw(Pen pen) {
        Toolbox box = work.toolbox;
        Scenario room = work.edited.room.get();
        Markers markers = new Markers(pen, work.viewport.placement.get());
        box.selection.get().ifPresent(area -> markers.frame(area, SELECTED));
        box.inspected.get().ifPresent(cell -> markers.frame(CellSet.nib(cell, 1), SELECTED));
        box.footprint().filter(room.grid().bounds()::overlaps).ifPresent(area -> markers.frame(area, Colours.WHITE));
        Tags tags = work.viewport.tags(markers, room.grid());
        box.shape
                .get()
                .ifPresent(shape ->
                        tags.write(shape.size(Units.of(room)), CellSet.nib(shape.to(), 1), Colours.WHITE, true));
        work.results.ruler.result.get().ifPresent(measured -> {
            Span span = measured.span();
            measured.walk()
                    .ifPresentOrElse(
                            walk -> markers.path(walk.cells(), SELECTED),
                            () -> markers.link(span.from(), span.to(), Colours.HARM));
            markers.frame(CellSet.nib(span.from(), 1), SELECTED);
            markers.frame(CellSet.nib(span.to(), 1), SELECTED);
            tags.avoiding(measured.walk().map(Walk::cells).orElse(List.of()))
                    .write(measured.brief(), CellSet.nib(span.to(), 1), SELECTED, true);
        });
    }
}
