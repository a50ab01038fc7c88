package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Shows where players can go. The rest of the floor is hatched, which leaves its colours to be read.
 */
record GroundPainter(Markers markers) {
    private static final double STRIPE_PIXELS = 8;

    private static final int DARK = Colours.withOpacity(Colours.INK, 0.6);
    private static final int LIGHT = Colours.withOpacity(Colours.WALL, 0.55);

    /** Returns whether a room has floor that players can't get to. */
    static boolean hasHatching(Scenario room) {
        return Connectivity.groundOf(room)
                .filter(ground -> {
                    BitSet floor = floorOf(room);
                    floor.andNot(ground);
                    return !floor.isEmpty();
                })
                .isPresent();
    }

    /** Entrances and barriers have markers of their own. */
    private static BitSet floorOf(Scenario room) {
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet floor = grid.walkable();
        room.entranceCells().forEach(cell -> floor.clear(grid.index(cell)));
        room.barriers().forEach(barrier -> barrier.cells().forEach(cell -> floor.clear(grid.index(cell))));
        return floor;
    }

    void paint(Scenario room, Rect inView) {
        PlayersGround ground = room.playersGround();
        if (!ground.isAllTheFloor()) {
            Set<Cell> marked = new HashSet<>(room.entranceCells());
            room.barriers().forEach(barrier -> marked.addAll(barrier.cells()));
            hatch(
                    inView,
                    (x, y) -> room.grid().tile(x, y).isWalkable()
                            && !ground.contains(x, y)
                            && !marked.contains(new Cell(x, y)));
        }
        room.start().stream()
                .filter(cell -> inView.contains(cell.x(), cell.y()))
                .forEach(this::start);
    }

    interface CellTest {
        boolean test(int x, int y);
    }

    /** Draws stripes that fall to the right, where rough ground's rise. Each is one line for as long as its cells pass a test. */
    void hatch(Rect inView, CellTest isHatched) {
        Placement at = markers.at();
        int every = (int) Math.ceil(STRIPE_PIXELS / at.size());
        int right = inView.x() + inView.width();
        int bottom = inView.y() + inView.height();
        for (int offset = Math.floorDiv(inView.y() - right, every) * every;
                offset < bottom - inView.x();
                offset += every) {
            int end = Math.min(right, bottom - offset);
            for (int x = Math.max(inView.x(), inView.y() - offset); x < end; x++) {
                int first = x;
                while (x < end && isHatched.test(x, x + offset)) {
                    x++;
                }
                if (x > first) {
                    markers.pen().line(at.x(first), at.y(first + offset), at.x(x), at.y(x + offset), 2.5, DARK);
                    markers.pen().line(at.x(first), at.y(first + offset), at.x(x), at.y(x + offset), 1, LIGHT);
                }
            }
        }
    }

    /** Draws a frame round the cell, which leaves room for a defender in it. */
    void start(Cell cell) {
        Placement at = markers.at();
        double side = Math.max(6, at.size());
        double left = at.centreX(cell) - side / 2;
        double top = at.centreY(cell) - side / 2;
        double width = Math.max(1.5, Math.floor(side / 7));
        markers.pen().outlineRect(left, top, side, side, width + 2, Colours.INK);
        markers.pen().outlineRect(left + 1, top + 1, side - 2, side - 2, width, Colours.START);
    }
}
