package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The places that a squad may fall back to: its home, the room's best positions, and open ground between those. */
final class Refuges {
    private static final int MAX_PLACES = 28;
    private static final int MAX_POSITIONS = 12;
    private static final int SPACING = 5;
    private static final int FARTHEST = 30;

    // What a place is worth, in cells of distance from the zombies.
    private static final double FAR_ENOUGH = 20;

    private static final double FOR_HOME = 3;
    private static final double FOR_NO_CHANGE = 2;
    private static final double PER_RANK = 0.1;
    private static final double PER_CELL_OF_WALK = 0.1;
    private static final double PER_ZOMBIE_IN_THE_WAY = 1.5;
    private static final double PER_SHOT_TO_CLEAR_IT = 0.2;

    /** A squad that is pressed within this walk of a place has no ground left to give there. */
    private static final double ARRIVED = 3;

    private static final double FOR_NO_GROUND_LEFT = 6;

    /** A zombie that can't come this near to the way is no hindrance. */
    private static final double BERTH = 2;

    /** A place with others within this walk has ways out, where a dead end has none. */
    private static final double NEIGHBOUR = 9;

    private static final double PER_NEIGHBOUR = 0.5;

    /** The offsets from home at which open ground is tried, the nearest first. */
    private static final List<Cell> LATTICE = IntStream.range(0, (FARTHEST + 1) * (FARTHEST + 1))
            .mapToObj(spot -> new Cell(spot % (FARTHEST + 1) * 2 - FARTHEST, spot / (FARTHEST + 1) * 2 - FARTHEST))
            .sorted(Comparator.comparingDouble(new Cell(0, 0)::squaredDistanceTo))
            .toList();

    private final List<Cell> places = new ArrayList<>();

    /** What each place is worth whatever the zombies do. */
    private final double[] merits;

    // What the last weighing found: by place, and by zombie.
    private final double[] worths = new double[MAX_PLACES];
    private double[] toLeader = {};
    private double[] hindrances = {};
    private double[] paces = {};

    Refuges(SiegeView view, Cell home) {
        places.add(home);
        view.positions().stream().limit(MAX_POSITIONS).forEach(cell -> consider(view, cell, 2));
        for (int next = 0; next < LATTICE.size() && places.size() < MAX_PLACES; next++) {
            Cell cell = home.plus(LATTICE.get(next).x(), LATTICE.get(next).y());
            if (view.scenario().grid().openness(cell.x(), cell.y()) > 1 && isForPlayers(view, cell, home)) {
                consider(view, cell, SPACING);
            }
        }
        merits = new double[places.size()];
        for (int rank = 0; rank < merits.length; rank++) {
            Cell place = places.get(rank);
            int neighbours = 0;
            for (Cell other : places) {
                neighbours += Situation.apart(other, place) < NEIGHBOUR
                                && view.zombieWalk(other, place, NEIGHBOUR) < NEIGHBOUR
                        ? 1
                        : 0;
            }
            merits[rank] =
                    PER_NEIGHBOUR * neighbours + (rank == 0 ? FOR_HOME : -PER_RANK * Math.min(rank, MAX_POSITIONS));
        }
    }

    /** Broken boards lead to the zombies' yard, where a squad has no business unless it was put there. */
    static boolean isForPlayers(SiegeView view, Cell cell, Cell home) {
        PlayersGround ground = view.scenario().playersGround();
        return ground.containsInTheEnd(cell) || !ground.containsInTheEnd(home);
    }

    private void consider(SiegeView view, Cell cell, double spacing) {
        for (Cell known : places) {
            if (known.squaredDistanceTo(cell) < spacing * spacing) {
                return;
            }
        }
        if (places.size() < MAX_PLACES && view.zombieWalk(cell, home()) <= 2 * FARTHEST) {
            places.add(cell);
        }
    }

    Cell home() {
        return places.get(0);
    }

    /** Returns the one that is farthest from the zombies, with the fewest in the way. */
    Cell best(Situation now, Cell present) {
        weigh(now, present);
        int best = 0;
        for (int rank = 1; rank < places.size(); rank++) {
            best = worths[rank] > worths[best] ? rank : best;
        }
        return places.get(best);
    }

    /** Returns them all, the best first. */
    List<Cell> ranked(Situation now, Cell present) {
        weigh(now, present);
        return IntStream.range(0, places.size())
                .boxed()
                .sorted(Comparator.comparingDouble(rank -> -worths[rank]))
                .map(places::get)
                .toList();
    }

    private void weigh(Situation now, Cell present) {
        DefenderView leader = now.middle();
        if (toLeader.length < now.zombies.size()) {
            toLeader = new double[2 * now.zombies.size()];
            hindrances = new double[toLeader.length];
            paces = new double[toLeader.length];
        }
        double firepower = 1;
        for (DefenderView one : now.mine) {
            firepower = Math.max(firepower, one.get(Settings.DEFENDER_DAMAGE));
        }
        for (int i = 0; i < now.zombies.size(); i++) {
            ZombieView zombie = now.zombies.get(i);
            toLeader[i] = Situation.apart(zombie.at(), leader.at()) > FARTHEST
                    ? Double.POSITIVE_INFINITY
                    : now.view.zombieWalk(zombie.at(), leader.at());
            hindrances[i] = PER_ZOMBIE_IN_THE_WAY + PER_SHOT_TO_CLEAR_IT * zombie.health() / firepower;
            paces[i] = Math.min(1, zombie.speed() / Math.max(0.01, leader.speed()));
        }
        for (int rank = 0; rank < places.size(); rank++) {
            Cell place = places.get(rank);
            worths[rank] = worth(now, leader, place) + merits[rank] + (place.equals(present) ? FOR_NO_CHANGE : 0);
        }
    }

    private double worth(Situation now, DefenderView leader, Cell place) {
        double walk = now.view.walk(leader.at(), place);
        if (Double.isInfinite(walk)) {
            return Double.NEGATIVE_INFINITY;
        }
        double nearest = FAR_ENOUGH;
        double inTheWay = 0;
        for (int number = 0; number < now.zombies.size(); number++) {
            if (Double.isFinite(toLeader[number])) {
                double toPlace = now.horde.walk(number, place, Double.POSITIVE_INFINITY);
                // The three walks between leader, zombie and place tell where the zombie would join the way, and how
                // far off it is.
                double along = Math.max(0, (toLeader[number] + walk - toPlace) / 2);
                double aside = toLeader[number] - along;
                double gap = aside - along * paces[number];
                double blocks = Math.max(0, Math.min(1, Math.min(along, BERTH - gap) / BERTH));
                inTheWay += blocks * hindrances[number];
                nearest = Math.min(nearest, toPlace);
            }
        }
        // One with a screen stays all the same, since breaking out would put those behind it in reach.
        boolean movesOn = walk < ARRIVED && !Screen.isFormed(now);
        return nearest - inTheWay - PER_CELL_OF_WALK * walk - (movesOn ? FOR_NO_GROUND_LEFT : 0);
    }
}
