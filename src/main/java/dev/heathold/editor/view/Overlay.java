package dev.heathold.editor.view;

import dev.heathold.analysis.Explanation;
import dev.heathold.editor.document.Area;
import dev.heathold.editor.model.MapPane;
import dev.heathold.editor.model.Subject;
import dev.heathold.editor.model.Workspace;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.render.Colours;
import dev.heathold.render.Markers;
import dev.heathold.render.Pen;
import dev.heathold.render.Placement;
import dev.heathold.scenario.Scenario;

/** Draws what stands on a pane's map, and what the tools are pointing at. */
record Overlay(Workspace work, MapPane pane) {
    private static final int SELECTED = 0xFFFFD84A;

    Drawing pieces() {
        return new Drawing(
                this::drawPieces,
                work.viewport.placement,
                work.rooms.now,
                work.rooms.before,
                pane.subject,
                work.findings.ranks.result,
                work.findings.why.result,
                work.comparison.markers);
    }

    Drawing pointer() {
        Toolbox box = work.toolbox;
        return new Drawing(
                this::drawPointer,
                work.viewport.placement,
                box.hovered,
                box.inspected,
                box.selection,
                box.floating,
                box.size,
                box.tool,
                box.ink);
    }

    private void drawPieces(Pen pen) {
        Scenario room = work.comparison.analysisOf(pane).scenario();
        Markers markers = new Markers(pen, work.viewport.placement.get());
        if (pane.subject.get() != Subject.BEFORE) {
            work.findings.why.result.get().ifPresent(why -> lanes(markers, why.explanation()));
        }
        markers.room(room);
        if (work.comparison.markers.get()) {
            work.findings.ranks.result.get().ifPresent(ranks -> markers.positions(ranks.cells(pane.subject.get())));
        }
        markers.defenders(room.defenders());
    }

    /** Dots the stretch of each entrance's way that the cell has under fire. */
    private static void lanes(Markers markers, Explanation explanation) {
        if (explanation instanceof Explanation.Scored scored) {
            Placement at = markers.at();
            double radius = Math.max(1.5, at.size() * 0.16);
            scored.threats().stream()
                    .flatMap(threat -> threat.way().lane().stream())
                    .distinct()
                    .forEach(cell -> {
                        markers.pen().fillCircle(at.centreX(cell), at.centreY(cell), radius + 1.2, Colours.INK);
                        markers.pen().fillCircle(at.centreX(cell), at.centreY(cell), radius, Colours.ENTRANCE);
                    });
        }
    }

    private void drawPointer(Pen pen) {
        Toolbox box = work.toolbox;
        Markers markers = new Markers(pen, work.viewport.placement.get());
        box.selection.get().ifPresent(area -> markers.frame(area, SELECTED));
        box.inspected.get().ifPresent(cell -> markers.frame(Area.nib(cell, 1), SELECTED));
        box.footprint()
                .filter(work.document.room.get().grid().bounds()::overlaps)
                .ifPresent(area -> markers.frame(area, Colours.WHITE));
    }
}
