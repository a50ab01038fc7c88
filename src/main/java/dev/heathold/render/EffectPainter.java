package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Supply;
import java.util.List;

/** Draws supplies, and what the rules of combat leave behind: pools, and zombies that are idle or stunned. */
record EffectPainter(Markers markers) {
    private static final double MIN_HALF = 5;

    /** A crate with cartridges, or with a cross. One that has been taken is dark. */
    void supply(Cell cell, Supply.Goods goods, boolean isThere) {
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell);
        double half = Math.max(MIN_HALF, Math.floor(markers.at().size() * 0.42));
        int fill = !isThere ? Colours.SHUT : goods == Supply.Goods.AMMO ? Colours.VITAL : Colours.WHITE;
        markers.fillSquare(cell, half + 1, Colours.INK);
        markers.fillSquare(cell, half, fill);
        if (goods == Supply.Goods.AMMO) {
            for (int bar = -1; bar <= 1; bar++) {
                markers.pen()
                        .fillRect(x + half * (0.55 * bar - 0.15), y - 0.6 * half, 0.3 * half, 1.2 * half, Colours.INK);
            }
        } else {
            markers.pen().fillRect(x - 0.7 * half, y - 0.25 * half, 1.4 * half, 0.5 * half, Colours.HARM);
            markers.pen().fillRect(x - 0.25 * half, y - 0.7 * half, 0.5 * half, 1.4 * half, Colours.HARM);
        }
    }

    void supplies(Scenario room, List<Integer> taken) {
        for (int number = 0; number < room.supplies().size(); number++) {
            Supply supply = room.supplies().get(number);
            supply(supply.at(), supply.get(Supply.GIVES), !taken.contains(number));
        }
    }

    /** It has bubbles, so that it isn't told by its colour alone. */
    void pool(Cell cell) {
        Placement at = markers.at();
        markers.fillCell(cell, Colours.POOL);
        markers.pen().fillCircle(at.x(cell.x() + 0.28), at.y(cell.y() + 0.3), at.size() * 0.11, Colours.WHITE);
        markers.pen().fillCircle(at.x(cell.x() + 0.72), at.y(cell.y() + 0.7), at.size() * 0.08, Colours.WHITE);
    }

    void idle(Cell cell) {
        double reach = Math.max(4, markers.at().size() * 0.35);
        double x = markers.at().centreX(cell) + reach;
        double y = markers.at().centreY(cell) - reach;
        markers.pen().fillCircle(x, y, 5, Colours.INK);
        markers.pen().text("z", x, y - 1, 10, true, Pen.Align.CENTRE, Colours.WHITE);
    }

    void stunned(Cell cell) {
        double reach = Math.max(4, markers.at().size() * 0.3);
        double x = markers.at().centreX(cell) + reach;
        double y = markers.at().centreY(cell) - reach;
        markers.pen().fillStar(x, y, 4, reach + 2, reach * 0.4 + 1, 0, Colours.INK);
        markers.pen().fillStar(x, y, 4, reach, reach * 0.4, 0, Colours.SHOT);
    }

    /** A barrel that points the way that a defender looks. */
    void facing(Cell cell, double angle) {
        double x = markers.at().centreX(cell);
        double y = markers.at().centreY(cell);
        double length = markers.defenderRadius() + 7;
        double toX = x + length * StrictMath.cos(angle);
        double toY = y + length * StrictMath.sin(angle);
        markers.pen().line(x, y, toX, toY, 5, Colours.INK);
        markers.pen().line(x, y, toX, toY, 2.5, Colours.WHITE);
    }
}
