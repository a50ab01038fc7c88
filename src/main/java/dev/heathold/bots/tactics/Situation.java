package dev.heathold.bots.tactics;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Settings;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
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

    final List<BarrierView> barriers;
    private final Cell[] cells;

    Situation(SiegeView view) {
        this.view = view;
        mine = view.mine();
        team = view.team();
        zombies = view.zombies();
        barriers = view.barriers();
        cells = new Cell[zombies.size()];
        Arrays.setAll(cells, place -> zombies.get(place).at());
    }

    static double apart(Cell one, Cell other) {
        return Math.sqrt(one.squaredDistanceTo(other));
    }

    /**
     * Returns {@link SiegeView#lead}, or {@code enough} if that is less. The danger map is made anew in each tick that
     * reads it, while walks are remembered, so this asks it only when a barrier may be in between.
     */
    double lead(Cell cell, double enough) {
        double least = enough;
        for (int place = 0; place < cells.length; place++) {
            if (cells[place].squaredDistanceTo(cell) < least * least) {
                least = Math.min(least, view.zombieWalk(cells[place], cell));
            }
        }
        return least < enough && isNearABarrier(cell, least)
                ? Math.min(enough, Math.max(least, view.lead(cell)))
                : least;
    }

    private boolean isNearABarrier(Cell cell, double distance) {
        for (BarrierView barrier : barriers) {
            if (barrier.stands() && barrier.at().squaredDistanceTo(cell) <= distance * distance) {
                return true;
            }
        }
        return false;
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
                return defender.ammoLeft() > 0;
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

    /** Returns the one that can move and is nearest to the others. */
    DefenderView leader() {
        return Collections.min(
                mine,
                Comparator.comparingDouble(
                        one -> one.speed() > 0 ? fromMates(one, one.at()) : Double.POSITIVE_INFINITY));
    }

    /** Returns what a move between two neighbours costs, in cells of floor. */
    double moveLength(Cell from, Cell to) {
        Grid map = view.scenario().grid();
        return apart(from, to) * ((map.tile(from) == Tile.ROUGH ? 1 : 0.5) + (map.tile(to) == Tile.ROUGH ? 1 : 0.5));
    }
}
