package dev.heathold.render;

import dev.heathold.grid.Grid;
import dev.heathold.render.Pen.Align;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Lays out maps side by side, under a title and over their legend. */
public final class Picture {
    static final int MARGIN = 24;

    private static final int TITLE_HEIGHT = 58;
    private static final int HEADING_HEIGHT = 46;
    private static final int MIN_PANEL_WIDTH = 330;
    private static final int MIN_WIDTH = 620;
    private static final int MAX_CELL = 36;
    private static final int PLOT_WIDTH = 760;
    private static final int PLOT_HEIGHT = 440;
    private static final int ASIDE_WIDTH = 420;
    private static final int MIN_ASIDE_HEIGHT = 300;
    private static final int NOTE_HEIGHT = 19;

    /** A map gets a pixel a cell up to this side, and is sampled beyond it. */
    private static final int MAX_MAP_SIDE = 2048;

    private final List<Panel> panels;
    private final List<Legend.Entry> key;
    private final boolean sharedScale;
    private final double cellSize;
    private final int columns;
    private final int panelWidth;
    private final int mapHeight;

    private final List<Ghost> ghosts;

    private Picture(List<Panel> panels, List<Ghost> ghosts) {
        this.panels = panels;
        this.ghosts = ghosts;
        key = new ArrayList<>(Legend.keyFor(panels));
        if (!ghosts.isEmpty()) {
            Ghost sample = new Ghost(Legend.ORIGIN, 0, ghosts.get(0).becomes(), "");
            key.add(new Legend.Entry("advice, with its running effect", sample::draw));
        }
        sharedScale = panels.stream().map(Panel::scale).distinct().count() == 1;
        columns = panels.size() <= 3 ? panels.size() : panels.size() == 4 ? 2 : 4;
        int wide = panels.stream()
                .mapToInt(panel -> panel.field().grid().width())
                .max()
                .orElseThrow();
        int high = panels.stream()
                .mapToInt(panel -> panel.field().grid().height())
                .max()
                .orElseThrow();
        cellSize = cellSize(Math.max(wide, high), panels.size() == 1 ? 1040 : 680);
        panelWidth = Math.max(MIN_PANEL_WIDTH, (int) (wide * cellSize));
        mapHeight = (int) Math.ceil(high * cellSize);
    }

    /** Returns whole pixels a cell, so that cells are crisp and even, unless the map is too large for that. */
    static double cellSize(int longestSide, int wantedPixels) {
        return longestSide > MAX_MAP_SIDE
                ? (double) MAX_MAP_SIDE / longestSide
                : Math.max(1, Math.min(MAX_CELL, wantedPixels / longestSide));
    }

    /** Draws some maps, with advice on them, and perhaps a plot to their right. */
    public static BufferedImage of(
            String title, String subtitle, List<Panel> panels, List<Ghost> ghosts, Optional<Plot> aside) {
        return new Picture(panels, ghosts).draw(title, subtitle, aside);
    }

    /** Draws a plot over some lines of text. */
    public static BufferedImage of(String title, String subtitle, Plot plot, List<String> notes) {
        int top = TITLE_HEIGHT + 8;
        int bottom = top + plot.height(PLOT_HEIGHT);
        ImagePen pen = new ImagePen(PLOT_WIDTH + 2 * MARGIN, bottom + notes.size() * NOTE_HEIGHT + MARGIN);
        heading(pen, title, subtitle, MARGIN, 26, 20, PLOT_WIDTH);
        plot.draw(pen, MARGIN, top, PLOT_WIDTH, bottom - top, Colours.INK);
        for (int line = 0; line < notes.size(); line++) {
            String note = pen.shortened(notes.get(line), 12, false, PLOT_WIDTH);
            pen.text(note, MARGIN, bottom + 16 + line * NOTE_HEIGHT, 12, false, Align.LEFT, Colours.INK);
        }
        return pen.image();
    }

    private BufferedImage draw(String title, String subtitle, Optional<Plot> aside) {
        int mapsWidth = MARGIN + columns * (panelWidth + MARGIN);
        int width = Math.max(MIN_WIDTH, mapsWidth + (aside.isEmpty() ? 0 : ASIDE_WIDTH + MARGIN));
        int inner = width - 2 * MARGIN;
        int rowHeight = HEADING_HEIGHT + mapHeight + 12 + (sharedScale ? 0 : Legend.BAR_HEIGHT + 8);
        int barTop = TITLE_HEIGHT + 8 + rowHeight * ((panels.size() + columns - 1) / columns);
        int keyTop = barTop + (sharedScale ? Legend.BAR_HEIGHT + 14 : 6);
        int keyHeight = Legend.heightOf(key, inner);

        int plotTop = TITLE_HEIGHT + 8;
        int plotHeight = Math.max(MIN_ASIDE_HEIGHT, Math.min(ASIDE_WIDTH, keyTop - plotTop));
        keyTop = aside.isEmpty() ? keyTop : Math.max(keyTop, plotTop + plotHeight);
        ImagePen pen = new ImagePen(width, keyTop + keyHeight + MARGIN / 2);
        aside.ifPresent(plot -> plot.draw(pen, mapsWidth, plotTop, ASIDE_WIDTH, plotHeight, Colours.INK));
        heading(pen, title, subtitle, MARGIN, 26, 20, inner);
        for (int i = 0; i < panels.size(); i++) {
            int left = MARGIN + i % columns * (panelWidth + MARGIN);
            drawPanel(pen, panels.get(i), left, TITLE_HEIGHT + 8 + i / columns * rowHeight);
        }
        if (sharedScale) {
            Legend.bar(pen, panels.get(0).scale(), MARGIN, barTop, Math.min(inner, 480), Colours.INK);
        }
        Legend.key(pen, key, MARGIN, keyTop, inner);
        return pen.image();
    }

    static void heading(ImagePen pen, String heading, String caption, int left, int middle, int size, int room) {
        pen.text(pen.shortened(heading, size, true, room), left, middle, size, true, Align.LEFT, Colours.INK);
        pen.text(pen.shortened(caption, 12, false, room), left, middle + size + 3, 12, false, Align.LEFT, 0xFF4B5261);
    }

    private void drawPanel(ImagePen pen, Panel panel, int left, int top) {
        Grid grid = panel.field().grid();
        heading(pen, panel.heading(), panel.caption(), left, top + 10, 14, panelWidth);
        Placement at = new Placement(left, top + HEADING_HEIGHT, cellSize);
        pen.raster(Raster.of(panel.field(), panel.scale()), grid.width(), grid.height(), at);
        Markers markers = new Markers(pen, at);
        markers.textures(grid, grid.bounds());
        markers.room(panel.scenario());

        markers.defenders(panel.scenario());
        Tags tags = new Tags(markers, grid).avoiding(panel.positions());
        if (!ghosts.isEmpty()) {
            Ghost.drawAll(markers, tags, ghosts, panel.scenario());
        }
        tags.labels(panel.scenario());
        markers.positions(panel.positions(), panel.scenario().defenders());
        if (!sharedScale) {
            Legend.bar(pen, panel.scale(), left, at.top() + mapHeight + 12, Math.min(panelWidth, 480), Colours.INK);
        }
    }
}
