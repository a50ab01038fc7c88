package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ZombieKind;
import java.util.List;
import java.util.stream.IntStream;

/**
 * How a kind of zombie is drawn. Its shape tells it from the others, and its colour only says so again.
 *
 * @param kind its place in {@link Scenario#allKinds}
 * @param heavy whether it is drawn large, for having several times the health of a zombie of no kind
 */
public record ZombieLook(int kind, boolean heavy) {
    private static final int HEAVY_HEALTH = 3;

    static final List<Integer> COLOURS =
            List.of(Colours.ZOMBIE, 0xFFF4FFD6, 0xFF3FD6A4, 0xFFD9F23C, 0xFFFFB8F0, 0xFFA8C8FF);

    /** A disc, a triangle, a square, a cross, a star and a triangle on its point. */
    private static final List<Outline> OUTLINES = List.of(
            new Outline(0, 1, 1, 0),
            new Outline(3, 1.4, 0.7, 0),
            new Outline(4, 1.25, 0.884, 0.5),
            new Outline(4, 1.55, 0.6, 0.5),
            new Outline(5, 1.4, 0.68, 0),
            new Outline(3, 1.4, 0.7, 0.5));

    /** Corners that lie by turns at an outer and an inner radius. {@code turn} is a share of the angle between points. */
    private record Outline(int points, double outer, double inner, double turn) {
        void fill(Pen pen, double x, double y, double radius, int colour) {
            if (points == 0) {
                pen.fillCircle(x, y, radius, colour);
            } else {
                pen.fillStar(x, y, points, radius * outer, radius * inner, turn, colour);
            }
        }
    }

    /** Returns a look for each of {@link Scenario#allKinds}. */
    public static List<ZombieLook> ofKinds(Scenario room) {
        List<ZombieKind> kinds = room.allKinds();
        return IntStream.range(0, kinds.size())
                .mapToObj(kind -> new ZombieLook(
                        kind,
                        room.settingsOf(kinds.get(kind)).get(Settings.ZOMBIE_HEALTH)
                                >= HEAVY_HEALTH * room.get(Settings.ZOMBIE_HEALTH)))
                .toList();
    }

    public int colour() {
        return COLOURS.get(kind % COLOURS.size());
    }

    /** Draws one with a share of its health left: it drains from the middle. Once the shapes run out, it is numbered. */
    public void draw(Markers markers, Cell cell, double left) {
        Placement at = markers.at();
        Outline outline = OUTLINES.get(kind % OUTLINES.size());
        double x = at.centreX(cell);
        double y = at.centreY(cell);
        double radius = Math.max(kind == 0 ? 2.5 : 3.5, at.size() * 0.36) * (heavy ? 1.45 : 1);
        outline.fill(markers.pen(), x, y, radius + 1.5, Colours.INK);
        outline.fill(markers.pen(), x, y, radius, colour());
        outline.fill(markers.pen(), x, y, radius * 0.75 * (1 - left), Colours.INK);
        if (kind >= OUTLINES.size()) {
            markers.tag(x + radius, y - radius, Integer.toString(kind));
        }
    }
}
