package dev.heathold.bots.tactics;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import java.util.List;

/** One tick's zombies in flat arrays, since a tactic weighs many cells against all of them. Each goes by its place in the view's list. */
@SuppressWarnings("NullAway.Init") // It looks before anything is read.
final class Horde {
    int count;
    double[] speeds = {};

    private int[] xs = {};
    private int[] ys = {};
    private Cell[] cells = {};
    private SiegeView view;

    private List<BarrierView> barriers;

    void look(Situation now) {
        view = now.view;
        List<ZombieView> zombies = now.zombies;
        barriers = now.barriers;
        count = zombies.size();
        if (xs.length < count) {
            xs = new int[2 * count + 16];
            ys = new int[xs.length];
            cells = new Cell[xs.length];
            speeds = new double[xs.length];
        }
        for (int i = 0; i < count; i++) {
            ZombieView zombie = zombies.get(i);
            cells[i] = zombie.at();
            xs[i] = cells[i].x();
            ys[i] = cells[i].y();
            speeds[i] = zombie.speed();
        }
    }

    int squaredDistance(int zombie, Cell cell) {
        int dx = xs[zombie] - cell.x();
        int dy = ys[zombie] - cell.y();
        return dx * dx + dy * dy;
    }

    boolean isSeenFrom(int zombie, Cell cell) {
        return view.sees(cell, cells[zombie]);
    }

    /** Returns the first zombie, from one on, that is in sight and in range of a cell; or else {@link #count}. */
    int nextTarget(int first, Cell cell, double range) {
        int squaredRange = (int) (range * range);
        int zombie = first;
        while (zombie < count && !(squaredDistance(zombie, cell) <= squaredRange && isSeenFrom(zombie, cell))) {
            zombie++;
        }
        return zombie;
    }

    /** Returns a zombie's walk to a cell, or {@code longest} if that is less. */
    double walk(int zombie, Cell cell, double longest) {
        return view.zombieWalk(cells[zombie], cell, longest);
    }

    /**
     * Returns {@link SiegeView#lead}, or {@code enough} if that is less. The danger map is made anew in each tick that
     * reads it, while walks are remembered, so this asks it only when a barrier is in between.
     */
    double lead(Cell cell, double enough) {
        double least = enough;
        int nearest = -1;
        for (int zombie = 0; zombie < count; zombie++) {
            if (squaredDistance(zombie, cell) < least * least) {
                double walk = walk(zombie, cell, least);
                nearest = walk < least ? zombie : nearest;
                least = walk;
            }
        }
        return nearest >= 0 && hasABarrierBetween(cells[nearest], cell, least)
                ? Math.min(enough, Math.max(least, view.lead(cell)))
                : least;
    }

    private boolean hasABarrierBetween(Cell zombie, Cell cell, double walk) {
        for (int i = 0; i < barriers.size(); i++) {
            Cell barrier = barriers.get(i).at();
            if (barrier.squaredDistanceTo(cell) <= walk * walk + 1
                    && barriers.get(i).stands()
                    && Situation.apart(zombie, barrier) + Situation.apart(barrier, cell) < walk + Situation.SAME_WALK
                    && view.zombieWalk(barrier, cell, walk) + view.zombieWalk(zombie, barrier, walk)
                            < walk + Situation.SAME_WALK) {
                return true;
            }
        }
        return false;
    }

    /** Returns the speed of the zombie that would be first at a cell, walls aside, or 0 if there is none. */
    double paceAt(Cell cell) {
        double pace = 0;
        double soonest = Double.POSITIVE_INFINITY;
        for (int zombie = 0; zombie < count; zombie++) {
            double speed = speeds[zombie];
            double squared = squaredDistance(zombie, cell);
            if (squared < soonest * speed * speed) {
                soonest = squared / (speed * speed);
                pace = speed;
            }
        }
        return pace;
    }
}
