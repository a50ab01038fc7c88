package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.Comparator;
import java.util.List;

/** Where a squad waits for the zombies, and where it falls back to. */
final class Ground {
    private static final double MAX_DEPTH = 20;
    private static final double LEAST_SLOPE = 0.5;
    private static final double STANDOFF = 0.9;
    private static final int MAX_ENTRANCES = 8;

    private static final double FAR_ENOUGH = 20;
    private static final double PER_CELL_OF_MARGIN = 1;
    private static final double MARGIN_ENOUGH = 2;
    private static final double PER_RANK = 0.1;
    private static final double FOR_HOME = 3;
    private static final double FOR_NO_CHANGE = 2;
    private static final double PER_CELL_OF_WALK = 0.1;
    private static final double IN_THE_WAY = 1.5;

    private Ground() {}

    /**
     * Returns a place ahead of home that every entrance's zombies must pass. Meeting them there leaves the ground
     * between to give up, which is time to shoot in.
     */
    static Cell front(Situation now, Cell home) {
        SiegeView view = now.view;
        List<Cell> entrances = entrances(view, home);
        double range =
                now.mine.stream().mapToDouble(DefenderView::range).average().orElse(0);
        Cell front = home;
        double depth = 0;
        while (depth < MAX_DEPTH && !entrances.isEmpty()) {
            Cell best = null;
            double bestDepth = depth + LEAST_SLOPE;
            for (Direction way : Direction.values()) {
                Cell cell = front.step(way);
                if (view.canMove(front, way) && Double.isFinite(view.walk(home, cell))) {
                    double gained = Double.POSITIVE_INFINITY;
                    for (Cell entrance : entrances) {
                        double walk = view.zombieWalk(cell, entrance);
                        gained = Math.min(gained, walk < STANDOFF * range ? 0 : view.zombieWalk(home, entrance) - walk);
                    }
                    if (gained > bestDepth) {
                        best = cell;
                        bestDepth = gained;
                    }
                }
            }
            if (best == null) {
                break;
            }
            front = best;
            depth = bestDepth;
        }
        return front;
    }

    private static List<Cell> entrances(SiegeView view, Cell home) {
        return view.scenario().openEntrances().stream()
                .filter(entrance -> entrance.fromWave() <= view.wave() + 1)
                .map(entrance -> entrance.cells().get(0))
                .sorted(Comparator.comparingDouble(home::squaredDistanceTo))
                .limit(MAX_ENTRANCES)
                .filter(cell -> Double.isFinite(view.zombieWalk(home, cell)))
                .toList();
    }

    /** Returns the position, home among them, that lies farthest from the zombies without a way through them. */
    static Cell refuge(Situation now, Cell from, Cell home, Cell present) {
        Cell best = home;
        double bestWorth = worth(now, from, home) + FOR_HOME + (home.equals(present) ? FOR_NO_CHANGE : 0);
        List<Cell> positions = now.view.positions();
        for (int rank = 0; rank < positions.size(); rank++) {
            Cell cell = positions.get(rank);
            double worth = worth(now, from, cell) - PER_RANK * rank + (cell.equals(present) ? FOR_NO_CHANGE : 0);
            if (worth > bestWorth) {
                best = cell;
                bestWorth = worth;
            }
        }
        return best;
    }

    private static double worth(Situation now, Cell from, Cell refuge) {
        double walk = now.view.walk(from, refuge);
        if (Double.isInfinite(walk)) {
            return Double.NEGATIVE_INFINITY;
        }
        double nearest = FAR_ENOUGH;
        double inTheWay = 0;
        for (ZombieView zombie : now.zombies) {
            double theirs = now.view.zombieWalk(zombie.at(), refuge);
            nearest = Math.min(nearest, theirs);
            inTheWay += Math.max(0, Math.min(1, (walk + MARGIN_ENOUGH - theirs) / (2 * MARGIN_ENOUGH)));
        }
        return PER_CELL_OF_MARGIN * nearest - IN_THE_WAY * inTheWay - PER_CELL_OF_WALK * walk;
    }
}
