package dev.heathold.files.importers.godot;

import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import java.util.ArrayList;
import java.util.List;

/** Reads a {@code Curve2D}: a chain of cubic Béziers. Each point is saved as its two handles, and then its position. */
final class Curves {
    private static final int STEPS = 16;

    private Curves() {}

    static List<Outline> line(Properties curve) {
        List<Point> saved =
                curve.find("_data").map(data -> data.entries().points("points")).orElse(List.of());
        if (saved.size() < 6) {
            return List.of();
        }
        List<Point> line = new ArrayList<>(List.of(saved.get(2)));
        for (int end = 5; end < saved.size(); end += 3) {
            Point from = saved.get(end - 3);
            Point to = saved.get(end);
            Point leaving = from.plus(saved.get(end - 4));
            Point arriving = to.plus(saved.get(end - 2));
            for (int step = 1; step < STEPS && !(leaving.equals(from) && arriving.equals(to)); step++) {
                double share = (double) step / STEPS;
                line.add(new Point(
                        bezier(from.x(), leaving.x(), arriving.x(), to.x(), share),
                        bezier(from.y(), leaving.y(), arriving.y(), to.y(), share)));
            }
            line.add(to);
        }
        return List.of(Outline.of(line, false));
    }

    private static double bezier(double from, double leaving, double arriving, double to, double share) {
        double rest = 1 - share;
        return rest * rest * (rest * from + 3 * share * leaving) + share * share * (3 * rest * arriving + share * to);
    }
}
