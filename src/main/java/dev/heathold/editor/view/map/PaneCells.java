package dev.heathold.editor.view.map;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.files.LevelArt;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.view.files.ArtImage;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.CellImage;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Pen;
import dev.heathold.render.Placement;
import dev.heathold.scenario.Source;
import java.util.Optional;

/** Draws a pane's cells. The tiles are always the room's own and only the heat may lag, so painting never waits. */
final class PaneCells {
    static final double MIN_NUMBERED_CELL = 30;

    private static final double MIN_RULED_CELL = 9;

    /** A grey that shows on cold floor as well as on hot. */
    private static final int GRID_LINE = 0x48505868;

    private final Workspace work;
    private final MapPane pane;
    private final CellImage cells = new CellImage();
    private final ArtImage art = new ArtImage();

    PaneCells(Workspace work, MapPane pane) {
        this.work = work;
        this.pane = pane;
    }

    void draw(CanvasPen pen) {
        Grid grid = work.panes.analysisOf(pane).scenario().grid();
        Placement at = work.viewport.placement.get();
        work.viewport.inView(grid).ifPresent(view -> {
            boolean plain = work.panes.plain.get();
            int bare = plain ? Colours.PLAIN_FLOOR : Colours.NO_VALUE;
            Optional<Shading> colours = pane.shading.result.get().filter(shading -> !plain);
            pen.graphics().setGlobalAlpha(drawArt(pen, at) ? ArtImage.VEIL : 1);
            cells.draw(pen, grid, view, at, colours.isPresent() ? colours.get()::colourAt : (x, y) -> bare);
            pen.graphics().setGlobalAlpha(1);
            if (work.preferences.gridLines.get() && at.size() >= MIN_RULED_CELL) {
                gridLines(pen, view, at);
            }

            if (work.panes.numbers.get() && at.size() >= MIN_NUMBERED_CELL) {
                colours.ifPresent(shading -> numbers(pen, shading, grid, view, at));
            }
        });
    }

    /** Returns whether there is art to show through the cells. The pinned room may be of another level. */
    private boolean drawArt(CanvasPen pen, Placement at) {
        Optional<Source> source = work.edited
                .room
                .get()
                .source()
                .filter(own -> work.link.showsArt.get() && pane.subject.get() != PaneSubject.BEFORE);
        Optional<LevelArt> shown = work.link.art.get().filter(level -> source.isPresent());
        shown.ifPresent(level -> art.draw(pen, level.image(), level.placeIn(source.orElseThrow()), at));
        return shown.isPresent();
    }

    private static void gridLines(Pen pen, Rect view, Placement at) {

        for (int x = view.x() + 1; x < view.x() + view.width(); x++) {
            pen.fillRect(at.x(x), at.y(view.y()), 1, view.height() * at.size(), GRID_LINE);
        }
        for (int y = view.y() + 1; y < view.y() + view.height(); y++) {
            pen.fillRect(at.x(view.x()), at.y(y), view.width() * at.size(), 1, GRID_LINE);
        }
    }

    private static void numbers(Pen pen, Shading shading, Grid grid, Rect view, Placement at) {
        for (int y = view.y(); y < view.y() + view.height(); y++) {
            for (int x = view.x(); x < view.x() + view.width(); x++) {
                double value = shading.values().field().get(x, y);
                // A cold floor needs no figure, and a zone has its name.
                if (!Double.isNaN(value)
                        && value != 0
                        && shading.values().zones().isEmpty()
                        && grid.tile(x, y).isWalkable()) {
                    String text = Figures.brief(value).replaceFirst("^(-?)0\\.", "$1.");
                    double size = Math.min(Math.min(14, at.size() * 0.33), at.size() * 1.5 / text.length());
                    pen.text(
                            text,
                            at.x(x + 0.5),
                            at.y(y + 0.5),
                            size,
                            false,
                            Pen.Align.CENTRE,
                            Colours.inkOn(shading.colourAt(x, y)));
                }
            }
        }
    }
}
