package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.render.Pen.Align;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Waypoint;
import java.util.List;

/**
 * Draws what stands on a map. Each kind has a shape of its own, with a light body and a dark rim or the reverse, so it
 * shows on any heat and needs no colour vision.
 */
public record Markers(Pen pen, Placement at) {
    private static final double MIN_RADIUS = 7;
    private static final double MIN_TEXTURED_CELL = 6;

    /** Draws the patterns of rough ground and cover, for the cells in view. */
    public void textures(Grid grid, Rect inView) {
        for (int y = inView.y(); at.size() >= MIN_TEXTURED_CELL && y < inView.y() + inView.height(); y++) {
            for (int x = inView.x(); x < inView.x() + inView.width(); x++) {
                texture(grid.tile(x, y), x, y);
            }
        }
    }

    void texture(Tile tile, int x, int y) {
        double width = Math.max(1, at.size() / 16);
        if (tile == Tile.COVER) {
            double inset = Math.floor(at.size() / 4);
            double side = at.size() - 2 * inset;
            pen.outlineRect(at.x(x) + inset, at.y(y) + inset, side, side, Math.floor(width), 0xFF6B5D44);
        } else if (tile == Tile.ROUGH) {
            pen.line(at.x(x + 0.12), at.y(y + 0.6), at.x(x + 0.6), at.y(y + 0.12), width, 0xA0FFFFFF);
            pen.line(at.x(x + 0.4), at.y(y + 0.88), at.x(x + 0.88), at.y(y + 0.4), width, 0xA0000000);
        }
    }

    /** Draws the area to hold and the entrances. */
    public void room(Scenario scenario) {
        for (Rect area : scenario.within()) {
            area.intersection(scenario.grid().bounds()).ifPresent(part -> frame(part, Colours.WHITE));
        }
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            entrance(scenario.entrances().get(entrance).cells(), Scenario.entranceLetter(entrance));
        }
    }

    /** Outlines some cells in a colour, rimmed with dark. */
    public void frame(Rect area, int colour) {
        double width = area.width() * at.size();
        double height = area.height() * at.size();
        pen.outlineRect(at.x(area.x()) - 2, at.y(area.y()) - 2, width + 4, height + 4, 4, Colours.INK);
        pen.outlineRect(at.x(area.x()) - 1, at.y(area.y()) - 1, width + 2, height + 2, 2, colour);
    }

    void entrance(List<Cell> cells, String letter) {
        for (Cell cell : cells) {
            square(cell, at.size() / 2);
        }
        Cell first = cells.get(0);
        double half = Math.max(MIN_RADIUS, at.size() / 2);
        square(first, half);
        label(letter, first, half * 0.9, Colours.INK);
    }

    private void square(Cell cell, double half) {
        double rim = half >= 3 ? Math.max(1, Math.floor(half / 8)) : 0;
        double x = at.centreX(cell) - half;
        double y = at.centreY(cell) - half;
        pen.fillRect(x, y, 2 * half, 2 * half, Colours.INK);
        pen.fillRect(x + rim, y + rim, 2 * (half - rim), 2 * (half - rim), Colours.ENTRANCE);
    }

    /** Numbers cells from 1, with the best drawn last so that it is never hidden. */
    public void positions(List<Cell> cells) {
        double radius = Math.max(MIN_RADIUS + 1, at.size() * 0.46);
        for (int place = cells.size() - 1; place >= 0; place--) {
            Cell cell = cells.get(place);
            pen.fillCircle(at.centreX(cell), at.centreY(cell), radius + 1.5, Colours.INK);
            pen.fillCircle(at.centreX(cell), at.centreY(cell), radius, Colours.WHITE);
            label(Integer.toString(place + 1), cell, radius, Colours.INK);
        }
    }

    /** Draws each defender where it starts, with its route. */
    public void defenders(List<Defender> defenders) {
        for (int number = 0; number < defenders.size(); number++) {
            Cell from = defenders.get(number).at();
            for (Waypoint stop : defenders.get(number).route()) {
                link(from, stop.to(), Colours.WHITE);
                diamond(stop.to(), Math.max(4, at.size() * 0.26), Colours.DEFENDER);
                from = stop.to();
            }
            defender(defenders.get(number).at(), Integer.toString(number + 1));
        }
    }

    public void defender(Cell cell, String label) {
        double radius = Math.max(MIN_RADIUS + 2, at.size() * 0.52);
        diamond(cell, radius, Colours.DEFENDER);
        label(label, cell, radius * 0.75, Colours.WHITE);
    }

    /** Joins two cells with a line. */
    public void link(Cell from, Cell to, int colour) {
        pen.line(at.centreX(from), at.centreY(from), at.centreX(to), at.centreY(to), 3.5, Colours.INK);
        pen.line(at.centreX(from), at.centreY(from), at.centreX(to), at.centreY(to), 1.5, colour);
    }

    private void diamond(Cell cell, double radius, int colour) {
        int[] colours = {Colours.INK, Colours.WHITE, colour};
        double x = at.centreX(cell);
        double y = at.centreY(cell);
        for (int ring = 0; ring < colours.length; ring++) {
            double reach = radius + 3 - 1.5 * ring;
            pen.fillPolygon(colours[ring], x, y - reach, x + reach, y, x, y + reach, x - reach, y);
        }
    }

    private void label(String text, Cell cell, double radius, int colour) {
        double size = radius * Math.min(1.45, 2.4 / Math.max(1, text.length()));
        pen.text(text, at.centreX(cell), at.centreY(cell), size, true, Align.CENTRE, colour);
    }
}
