package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;

/** A room's map for a page, in the colours that the editor has. */
public final class PaperMap {
    private static final int CHANGE = 0xFFD6249F;

    private static final int FLOOR = Colours.PLAIN_FLOOR;
    private static final int LIT_FLOOR = 0xFF44587E;
    private static final int TEXT = 0xFF4A5160;
    private static final int WIDTH = 560;
    private static final int MAX_HEIGHT = 460;
    private static final int MAX_CELL = 30;
    private static final int MARGIN = 12;
    private static final int SHADES = 32;

    /** A larger map is sampled, which keeps a page small. */
    private static final int MAX_SIDE = 400;

    private final Scenario room;
    private final SvgPen pen;
    private final Placement at;
    private final Markers markers;
    private final double bottom;

    /** Starts a picture, with room under the map for a colour bar if it is to have one. */
    public PaperMap(Scenario room, String description, boolean hasBar) {
        this.room = room;
        Grid grid = room.grid();
        double size = Math.min(
                MAX_CELL, Math.min((WIDTH - 2.0 * MARGIN) / grid.width(), (double) MAX_HEIGHT / grid.height()));
        at = new Placement((WIDTH - size * grid.width()) / 2, MARGIN, size);
        bottom = at.y(grid.height()) + MARGIN;
        pen = new SvgPen(WIDTH, bottom + (hasBar ? Legend.BAR_HEIGHT : 0), description);
        markers = new Markers(pen, at);
    }

    public PaperMap plain() {
        // Hatching hardly shows on so dark a floor, so where there is any, the players' ground is lit.
        boolean isLit = GroundPainter.hasHatching(room);
        return painted(cell -> isLit && room.playersGround().contains(cell) ? LIT_FLOOR : FLOOR);
    }

    /** Takes each cell's zone number. */
    public PaperMap zones(Field zones) {
        return painted(cell -> zones.get(cell) > 0 ? Palette.ofZone((int) zones.get(cell)) : FLOOR);
    }

    /** Shades by the square root, or the busiest cell would leave all the others blank. */
    public PaperMap layer(Field field, double most, String unit) {
        double left = Math.min(at.left(), WIDTH / 4.0);
        double width = WIDTH / 2.0;
        for (int shade = 0; shade < SHADES; shade++) {
            int colour = Palette.HEAT.at((shade + 0.5) / SHADES);
            pen.fillRect(left + width * shade / SHADES, bottom, width / SHADES + 0.5, 10, colour);
        }
        for (int half = 0; half <= 2; half++) {
            String figure = Figures.brief(most * half * half / 4);
            Pen.Align align = List.of(Pen.Align.values()).get(half);
            pen.text(figure, left + width * half / 2, bottom + 22, 13, false, align, TEXT);
        }
        pen.text(unit, left + width + 10, bottom + 5, 13, false, Pen.Align.LEFT, TEXT);
        return painted(cell -> field.get(cell) > 0
                ? Palette.HEAT.at(Math.ceil(SHADES * Math.sqrt(field.get(cell) / most)) / SHADES)
                : Colours.NO_HEAT);
    }

    private PaperMap painted(ToIntFunction<Cell> floorColour) {
        Grid grid = room.grid();
        int skip = (Math.max(grid.width(), grid.height()) + MAX_SIDE - 1) / MAX_SIDE;
        pen.cells(
                Math.max(1, grid.width() / skip),
                Math.max(1, grid.height() / skip),
                new Placement(at.left(), at.top(), at.size() * skip),
                (x, y) -> switch (grid.tile(x * skip, y * skip)) {
                    case WALL -> Colours.WALL;
                    case COVER -> Colours.COVER;
                    case FLOOR, ROUGH -> floorColour.applyAsInt(new Cell(x * skip, y * skip));
                });
        markers.textures(grid, grid.bounds());
        markers.room(room);
        return this;
    }

    public PaperMap team() {
        return team(room.defenderCells());
    }

    public PaperMap team(List<Cell> cells) {
        markers.members(cells);
        return this;
    }

    /** Numbers cells from 1, and names each. */
    public PaperMap numbered(List<Cell> cells, List<String> names) {
        Tags tags = new Tags(markers, room.grid()).avoiding(cells);
        for (int index = 0; index < cells.size(); index++) {
            tags.write(names.get(index), besideADisc(cells.get(index)), Colours.WHITE, false);
        }
        markers.positions(cells);
        return this;
    }

    private Rect besideADisc(Cell cell) {
        int reach = (int) (9 / at.size());
        return Rect.spanning(cell.plus(-reach, -reach), cell.plus(reach, reach));
    }

    /** Frames each, and calls it "jam 1" and so on. */
    public PaperMap chokepoints(List<List<Cell>> chokepoints) {
        Tags tags = new Tags(markers, room.grid());
        for (int i = 0; i < chokepoints.size(); i++) {
            List<Cell> cells = chokepoints.get(i);
            Rect area = Rect.spanning(cells.get(0), cells.get(cells.size() - 1));
            markers.frame(area, Colours.WHITE);
            tags.write("jam " + (i + 1), area, Colours.WARNING, true);
        }
        return this;
    }

    public PaperMap loops(List<LoopMark> loops) {
        LoopMark.drawAll(markers, new Tags(markers, room.grid()), loops);
        return this;
    }

    /** Frames those of the cells that are on the map. */
    public PaperMap changed(List<Cell> cells) {
        double side = Math.max(4, at.size() + 2);
        Set<Cell> drawn = new HashSet<>();
        for (Cell cell : cells) {
            // Where cells are tiny, one frame stands for all that it covers.
            if (room.grid().contains(cell)
                    && drawn.add(new Cell((int) (at.x(cell.x()) / 4), (int) (at.y(cell.y()) / 4)))) {
                pen.outlineRect(at.centreX(cell) - side / 2, at.centreY(cell) - side / 2, side, side, 2, CHANGE);
            }
        }
        return this;
    }

    public String svg() {
        return pen.finish();
    }
}
