package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Optional;

/** One tick as a bot sees it, with the answers that several parts of a tactic need. */
final class Situation {
    /** A zombie this near, in a straight line, may bite. */
    static final double BITE_REACH = 1.5;

    final SiegeView view;
    final List<DefenderView> mine;
    final List<DefenderView> team;
    final List<ZombieView> zombies;

    Situation(SiegeView view) {
        this.view = view;
        mine = view.mine();
        team = view.team();
        zombies = view.zombies();
    }

    static double apart(Cell one, Cell other) {
        return Math.sqrt(one.squaredDistanceTo(other));
    }

    /** Returns the nearest zombie's walk to a cell, or if that is surely more than is of interest, the straight line. */
    double lead(Cell cell, double ofInterest) {
        double least = Double.POSITIVE_INFINITY;
        for (ZombieView zombie : zombies) {
            least = Math.min(least, zombie.at().squaredDistanceTo(cell));
        }
        // The straight line costs far less than the danger map, and in most ticks it is enough.
        return least >= ofInterest * ofInterest ? Math.sqrt(least) : view.lead(cell);
    }

    /** Returns the speed of the zombie that would be first at a cell, walls aside, or 0 if there is none. */
    double paceAt(Cell cell) {
        double pace = 0;
        double soonest = Double.POSITIVE_INFINITY;
        for (ZombieView zombie : zombies) {
            double speed = zombie.speed();
            double squared = zombie.at().squaredDistanceTo(cell);
            if (squared < soonest * speed * speed) {
                soonest = squared / (speed * speed);
                pace = speed;
            }
        }
        return pace;
    }

    boolean hasTarget(DefenderView defender) {
        for (ZombieView zombie : zombies) {
            if (view.canShoot(defender, zombie)) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether a defender would have a zombie to shoot from a cell. */
    boolean hasTargetFrom(DefenderView defender, Cell cell) {
        for (ZombieView zombie : zombies) {
            if (zombie.at().squaredDistanceTo(cell) <= defender.range() * defender.range()
                    && view.sees(cell, zombie.at())) {
                return true;
            }
        }
        return false;
    }

    /** Returns one that must not fall and that this bot can't lead away, such as a generator. */
    Optional<DefenderView> ward() {
        for (DefenderView mate : team) {
            if (mate.get(Settings.DEFENDER_VITAL) && (mate.speed() == 0 || !mine.contains(mate))) {
                return Optional.of(mate);
            }
        }
        return Optional.empty();
    }

    /** Returns the mean distance from a cell to a defender's team-mates that stand. */
    double fromMates(DefenderView defender, Cell cell) {
        double sum = 0;
        int mates = 0;
        for (DefenderView mate : team) {
            if (mate.id() != defender.id() && !mate.isDowned()) {
                sum += apart(mate.at(), cell);
                mates++;
            }
        }
        return sum / Math.max(1, mates);
    }

    /** Returns whether a cell is somewhere else, and a defender can get there. */
    boolean canWalk(DefenderView defender, Cell goal) {
        return defender.speed() > 0 && !defender.at().equals(goal) && Double.isFinite(view.walk(defender.at(), goal));
    }
}
