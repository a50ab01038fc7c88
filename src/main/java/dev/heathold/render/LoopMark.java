package dev.heathold.render;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import java.util.List;

/**
 * A loop as it is drawn over a map.
 *
 * @param number its place in a list, from 1
 */
public record LoopMark(List<Cell> cells, List<Cell> tightest, int number) {
    private static final List<Integer> COLOURS = List.of(0xFFD6249F, 0xFF1F6FEB, 0xFF1A8F5A, 0xFFB8860B);

    /** Draws some loops, the first on top, each with a frame and its name at its tightest place. */
    public static void drawAll(Markers markers, Tags tags, List<LoopMark> loops) {
        for (int i = loops.size() - 1; i >= 0; i--) {
            double width = Math.max(2, markers.at().size() / 5);
            loops.get(i).trace(markers, width + 2, Colours.WHITE);
            loops.get(i).trace(markers, width, loops.get(i).colour());
        }
        for (LoopMark loop : loops) {
            Rect across = Rect.spanning(loop.tightest.get(0), loop.tightest.get(loop.tightest.size() - 1));
            markers.frame(across, loop.colour());
            tags.write("loop " + loop.number, across, Colours.WHITE, true);
        }
    }

    private int colour() {
        return COLOURS.get((number - 1) % COLOURS.size());
    }

    private void trace(Markers markers, double width, int colour) {
        markers.line(cells, width, colour);
        markers.line(List.of(cells.get(cells.size() - 1), cells.get(0)), width, colour);
    }
}
