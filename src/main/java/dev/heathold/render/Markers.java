package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.render.Pen.Align;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Openings;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Waypoint;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Draws what stands on a map. Each kind has a shape of its own, with a light body and a dark rim or the reverse, so it
 * shows on any heat and needs no colour vision.
 */
public record Markers(Pen pen, Placement at) {
    private static final double MIN_RADIUS = 7;
    private static final double MIN_TEXTURED_CELL = 6;

    /** Under this many pixels a cell, a marker with a number in it would hide its neighbours. */
    private static final double MIN_NUMBERED_CELL = 12;

    /** So many positions have their number, however small the cells. */
    private static final int ALWAYS_NUMBERED = 10;

    private static final double MIN_DISC = 6.5;

    /** Whether zombies come in by an entrance. */
    enum Opening {
        OPEN,
        LATER,
        SHUT;

        static Opening of(Scenario room, int entrance, int wave) {
            int opens = room.openings().waveOf(room.entrances().get(entrance));
            return opens == Openings.NEVER || room.playersGround().isSealed(entrance)
                    ? SHUT
                    : opens > wave ? LATER : OPEN;
        }
    }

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

    /** Draws the players' ground, the barriers, the supplies, the area to hold and the entrances. */
    public void room(Scenario scenario) {
        room(scenario, scenario.grid().bounds());
    }

    /** As above, where only some cells are in view. */
    public void room(Scenario scenario, Rect inView) {
        new GroundPainter(this).paint(scenario, inView);
        BarrierPainter barriers = new BarrierPainter(this);
        barriers.whole(scenario, inView);
        new EffectPainter(this).supplies(scenario, List.of());
        areasAndEntrances(scenario, 1);
        scenario.entrances().stream()
                .filter(entrance -> entrance.get(Entrance.BOARDS) > 0)
                .flatMap(entrance -> entrance.cells().stream())
                .filter(cell -> inView.contains(cell.x(), cell.y()))
                .forEach(cell -> barriers.boards(cell, 1));
    }

    /** Draws the area to hold, and the entrances as they are in a wave. */
    void areasAndEntrances(Scenario scenario, int wave) {
        for (Rect area : scenario.within()) {
            area.intersection(scenario.grid().bounds()).ifPresent(part -> frame(part, Colours.WHITE));
        }
        List<Cell> lettered = new ArrayList<>();
        for (int i = 0; i < scenario.entrances().size(); i++) {
            Entrance entrance = scenario.entrances().get(i);
            Opening opening = Opening.of(scenario, i, wave);
            // A letter's square is larger than a small cell, and gives way to those drawn already.
            if (at.size() < MIN_NUMBERED_CELL && !isClear(entrance.cells().get(0), lettered, 3 * MIN_RADIUS)) {
                entrance.cells().forEach(cell -> square(cell, Math.max(1.5, at.size() / 2), opening));
                continue;
            }
            lettered.add(entrance.cells().get(0));
            entrance(entrance.cells(), scenario.letterOf(i), opening);
            if (opening == Opening.LATER) {
                waveTag(entrance.cells().get(0), scenario.openings().waveOf(entrance));
            }
        }
    }

    /** Outlines some cells in a colour, rimmed with dark. */
    public void frame(Rect area, int colour) {
        double width = area.width() * at.size();
        double height = area.height() * at.size();
        pen.outlineRect(at.x(area.x()) - 2, at.y(area.y()) - 2, width + 4, height + 4, 4, Colours.INK);
        pen.outlineRect(at.x(area.x()) - 1, at.y(area.y()) - 1, width + 2, height + 2, 2, colour);
    }

    /** An open entrance is bright, a late one is hollow, and a shut one is grey and crossed out. */
    void entrance(List<Cell> cells, String letter, Opening opening) {
        for (Cell cell : cells) {
            square(cell, at.size() / 2, opening);
        }
        Cell first = cells.get(0);
        double half = Math.max(MIN_RADIUS, at.size() / 2);
        square(first, half, opening);
        label(letter, first, half * 0.9, opening == Opening.OPEN ? Colours.INK : Colours.WHITE);
    }

    private void square(Cell cell, double half, Opening opening) {
        double rim = half >= 3 ? Math.max(1, Math.floor(half / 8)) : 0;
        fillSquare(cell, half, Colours.INK);
        fillSquare(cell, half - rim, opening == Opening.SHUT ? Colours.SHUT : Colours.ENTRANCE);
        if (opening == Opening.LATER) {
            fillSquare(cell, half - rim - Math.max(1, Math.floor(half / 5)), Colours.INK);
        } else if (opening == Opening.SHUT && rim > 0) {
            cross(cell, half - 2 * rim, Colours.INK);
        }
    }

    void fillSquare(Cell cell, double half, int colour) {
        double side = 2 * Math.max(0, half);
        pen.fillRect(at.centreX(cell) - half, at.centreY(cell) - half, side, side, colour);
    }

    void fillCell(Cell cell, int colour) {
        pen.fillRect(at.x(cell.x()), at.y(cell.y()), at.size(), at.size(), colour);
    }

    void fillCircle(Cell cell, double radius, int colour) {
        pen.fillCircle(at.centreX(cell), at.centreY(cell), radius, colour);
    }

    /** Joins the centres of some cells, one after the other. */
    void line(List<Cell> cells, double width, int colour) {
        for (int step = 1; step < cells.size(); step++) {
            Cell from = cells.get(step - 1);
            Cell to = cells.get(step);
            pen.line(at.centreX(from), at.centreY(from), at.centreX(to), at.centreY(to), width, colour);
        }
    }

    void cross(Cell cell, double reach, int colour) {
        double x = at.centreX(cell);
        double y = at.centreY(cell);
        double width = Math.max(2, at.size() / 8);
        pen.line(x - reach, y - reach, x + reach, y + reach, width, colour);
        pen.line(x - reach, y + reach, x + reach, y - reach, width, colour);
    }

    /** Writes the wave at which something opens on the corner of its cell. */
    void waveTag(Cell cell, int wave) {
        double reach = Math.max(MIN_RADIUS, at.size() / 2);
        tag(at.centreX(cell) + reach + 3, at.centreY(cell) - reach - 3, Integer.toString(wave));
    }

    void tag(double x, double y, String text) {
        double width = 4 + 7 * text.length();
        pen.fillRect(x - width / 2 - 1, y - 7, width + 2, 14, Colours.WHITE);
        pen.fillRect(x - width / 2, y - 6, width, 12, Colours.INK);
        pen.text(text, x, y, 10, true, Align.CENTRE, Colours.WHITE);
    }

    /** Numbers cells from 1. */
    public void positions(List<Cell> cells) {
        positions(cells, List.of());
    }

    /**
     * As above, where discs give way to the defenders and to better positions. One of the best few then stands aside, on a
     * line to its cell, and any other is a dot.
     */
    public void positions(List<Cell> cells, List<Defender> defenders) {
        double radius = Math.max(MIN_DISC, at.size() * 0.46);
        List<Point2D> taken = new ArrayList<>(
                defenders.stream().map(defender -> centreOf(defender.at())).toList());
        Deque<Runnable> discs = new ArrayDeque<>();
        for (int index = 0; index < cells.size(); index++) {
            Point2D home = centreOf(cells.get(index));
            String number = Integer.toString(index + 1);
            double size = radius * Math.min(1.45, 2.5 / number.length());
            boolean isOfTheBest = index < ALWAYS_NUMBERED;
            int fill = index == 0 ? Colours.BEST : Colours.WHITE;
            Optional<Point2D> free = Stream.concat(
                            Stream.of(home), isOfTheBest ? around(home, 2 * radius + 4) : Stream.empty())
                    .filter(spot -> taken.stream().allMatch(other -> other.distance(spot) >= 2 * radius + 1))
                    .findFirst()
                    .filter(spot -> isOfTheBest || at.size() >= MIN_NUMBERED_CELL);
            free.ifPresent(spot -> {
                taken.add(spot);
                pen.line(home.getX(), home.getY(), spot.getX(), spot.getY(), 3.5, Colours.INK);
                pen.line(home.getX(), home.getY(), spot.getX(), spot.getY(), 1.5, fill);
                discs.push(() -> {
                    disc(spot, radius, fill);
                    pen.text(number, spot.getX(), spot.getY(), size, true, Align.CENTRE, Colours.INK);
                });
            });
            disc(home, Math.max(2, Math.min(4, at.size() * 0.28)), fill);
        }
        discs.forEach(Runnable::run);
    }

    private Point2D centreOf(Cell cell) {
        return new Point2D.Double(at.centreX(cell), at.centreY(cell));
    }

    private static Stream<Point2D> around(Point2D centre, double step) {
        return Stream.of(1, 2)
                .flatMap(ring -> Stream.of(Direction.values())
                        .map(way -> new Point2D.Double(
                                centre.getX() + ring * step * way.dx(), centre.getY() + ring * step * way.dy())));
    }

    private void disc(Point2D centre, double radius, int colour) {
        pen.fillCircle(centre.getX(), centre.getY(), radius + 1.5, Colours.INK);
        pen.fillCircle(centre.getX(), centre.getY(), radius, colour);
    }

    private boolean isClear(Cell cell, List<Cell> others, double pixels) {
        return others.stream().allMatch(other -> Math.sqrt(other.squaredDistanceTo(cell)) * at.size() >= pixels);
    }

    /** Marks a team with dots, which hide less of a map than its usual markers. */
    public void members(List<Cell> cells) {
        double radius = Math.max(2, at.size() * 0.22);
        for (Cell cell : cells) {
            fillCircle(cell, radius + 1.2, Colours.WHITE);
            fillCircle(cell, radius, Colours.DEFENDER);
        }
    }

    /** Marks the place of a warning, on its cell's corner so that the cell can still be seen. */
    public void warning(Cell cell) {
        double x = at.x(cell.x() + 1);
        double y = at.y(cell.y());
        double size = at.size() < MIN_NUMBERED_CELL ? 4 : 7;
        pen.fillPolygon(Colours.INK, x, y - size - 3, x + size + 2, y + size - 1, x - size - 2, y + size - 1);
        pen.fillPolygon(Colours.WARNING, x, y - size, x + size - 0.5, y + size - 2.5, x - size + 0.5, y + size - 2.5);
        if (at.size() >= MIN_NUMBERED_CELL) {
            pen.text("!", x, y, 9, true, Align.CENTRE, Colours.INK);
        }
    }

    /** Draws a line through some cells. */
    public void path(List<Cell> cells, int colour) {
        line(cells, 3.5, Colours.INK);
        line(cells, 1.5, colour);
    }

    /** Draws each defender where it starts, with its route. */
    public void defenders(Scenario room) {
        defenders(room, Walk.ofRoutes(room));
    }

    /** As above, with the routes' legs already found. */
    public void defenders(Scenario room, List<Walk> routes) {
        routes.forEach(leg -> path(leg.cells(), Colours.WHITE));
        List<Defender> defenders = room.defenders();
        for (int number = 0; number < defenders.size(); number++) {
            for (Waypoint stop : defenders.get(number).route()) {
                diamond(stop.to(), Math.max(2, at.size() * 0.26), Colours.DEFENDER);
            }
            defender(defenders.get(number).at(), Integer.toString(number + 1), isVital(room, defenders.get(number)));
        }
    }

    static boolean isVital(Scenario room, Defender defender) {
        return room.settingsOf(defender).get(Settings.DEFENDER_VITAL);
    }

    /** A vital defender's diamond lies on a square, which makes a star of it. */
    void defender(Cell cell, String label, boolean vital) {
        double radius = defenderRadius();
        if (vital) {
            fillSquare(cell, radius * 0.9 + 1.5, Colours.INK);
            fillSquare(cell, radius * 0.9, Colours.VITAL);
        }
        diamond(cell, radius, vital ? Colours.VITAL : Colours.DEFENDER);
        if (at.size() >= MIN_NUMBERED_CELL) {
            label(label, cell, Math.max(6.2, radius * 0.75), vital ? Colours.INK : Colours.WHITE);
        }
    }

    double defenderRadius() {
        return Math.max(at.size() < MIN_NUMBERED_CELL ? 4 : MIN_RADIUS, at.size() * 0.52);
    }

    /** Joins two cells with a line. */
    public void link(Cell from, Cell to, int colour) {
        path(List.of(from, to), colour);
    }

    void diamond(Cell cell, double radius, int colour) {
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
