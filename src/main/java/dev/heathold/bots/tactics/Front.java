package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.grid.Cell;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * Finds where a squad should wait: ahead of its home, on the way that every entrance's zombies must take. Meeting them
 * there leaves the ground between to give up, which is time to shoot in.
 */
final class Front {
    private static final int MAX_DEPTH = 20;

    /** Each cell from home must bring it this much nearer to every entrance, or zombies could come round behind. */
    private static final double LEAST_GAIN = 0.4;

    /** It keeps this share of its range away from the entrances. */
    private static final double STANDOFF = 0.4;

    private static final int MAX_ENTRANCES = 8;

    private Front() {}

    /** Returns the nearest of the entrances that the next wave may use. */
    static List<Cell> entrances(SiegeView view, Cell home) {
        return view.scenario().entrances().stream()
                .filter(entrance -> view.scenario().openings().waveOf(entrance) <= view.wave() + 1)
                .map(entrance -> entrance.cells().get(0))
                .sorted(Comparator.comparingDouble(home::squaredDistanceTo))
                .limit(MAX_ENTRANCES)
                .filter(cell -> Double.isFinite(view.zombieWalk(cell, home)))
                .toList();
    }

    static Cell aheadOf(Cell home, List<Cell> entrances, Situation now) {
        SiegeView view = now.view;
        List<Cell> cells = within(view, home);
        double standoff = STANDOFF
                * Stream.of(now.mine).mapToDouble(DefenderView::range).max().orElse(0);
        double[] gains = new double[cells.size()];
        Arrays.fill(gains, entrances.isEmpty() ? 0 : MAX_DEPTH);
        for (Cell entrance : entrances) {
            double fromHome = view.zombieWalk(home, entrance);
            for (int i = 0; i < gains.length; i++) {
                double walk = view.zombieWalk(cells.get(i), entrance);
                gains[i] = Math.min(gains[i], walk < standoff ? 0 : fromHome - walk);
            }
        }
        Cell front = home;
        double best = 1;
        for (int i = 0; i < gains.length; i++) {
            double worth = gains[i] - LEAST_GAIN * view.walk(cells.get(i), home);
            if (worth > best && Double.isFinite(view.walk(home, cells.get(i)))) {
                best = worth;
                front = cells.get(i);
            }
        }
        return front;
    }

    private static List<Cell> within(SiegeView view, Cell home) {
        List<Cell> cells = new ArrayList<>();
        for (int y = home.y() - MAX_DEPTH; y <= home.y() + MAX_DEPTH; y++) {
            for (int x = home.x() - MAX_DEPTH; x <= home.x() + MAX_DEPTH; x++) {
                if (view.scenario().grid().openness(x, y) > 0
                        && Refuges.isForPlayers(view, new Cell(x, y), home)
                        && view.walk(new Cell(x, y), home) <= MAX_DEPTH) {
                    cells.add(new Cell(x, y));
                }
            }
        }
        return cells;
    }
}
