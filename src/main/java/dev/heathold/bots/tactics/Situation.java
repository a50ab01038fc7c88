package dev.heathold.bots.tactics;

import dev.heathold.bots.BarrierView;
import dev.heathold.bots.DefenderView;
import dev.heathold.bots.SiegeView;
import dev.heathold.bots.ZombieView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Settings;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The present tick as a bot sees it, with the answers that several parts of a tactic need. */
@SuppressWarnings("NullAway.Init") // It looks before anything is read.
final class Situation {
    /** A zombie this near, in a straight line, may bite. */
    static final double BITE_REACH = 1.5;

    /** With no zombie in sight or within this walk, it is safe to go somewhere. */
    static final double QUIET = 7;

    /** Walks that differ by less than this are equal but for rounding. */
    static final double SAME_WALK = 1e-6;

    static final Direction[] DIRECTIONS = Direction.values();

    final Horde horde = new Horde();
    SiegeView view;
    List<ZombieView> zombies;
    List<BarrierView> barriers;
    DefenderView[] team = {};

    /** All that take this bot's orders. */
    DefenderView[] commanded = {};

    /** Those of them that are being decided for: the ones that follow a leader, or the ones that don't. */
    DefenderView[] mine;

    /** The one whom the others follow, if any. */
    @Nullable
    DefenderView leader;

    private DefenderView[] followers = {};
    private DefenderView[] others = {};
    private Intent[] intents = {};
    private @Nullable DefenderView ward;

    /** The defender whose targets were last looked for in this tick, and whether it has one. */
    private int lookedFor;

    private boolean foundTarget;

    void look(SiegeView newView) {
        view = newView;
        zombies = view.zombies();
        barriers = view.barriers();
        team = copied(view.team(), team);
        commanded = copied(view.mine(), commanded);
        horde.look(this);
        lookedFor = -1;
        leader = null;
        for (DefenderView mate : team) {
            leader = leader == null && mate.leads() ? mate : leader;
        }
        followers = those(true, followers);
        others = those(false, others);
        for (DefenderView defender : commanded) {
            intentOf(defender).clear();
        }
    }

    /** Arrays are read with no iterator, and one is made only when the team's size changes. */
    private static DefenderView[] copied(List<DefenderView> defenders, DefenderView[] old) {
        DefenderView[] copy = old.length == defenders.size() ? old : new DefenderView[defenders.size()];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = defenders.get(i);
        }
        return copy;
    }

    private DefenderView[] those(boolean following, DefenderView[] old) {
        int count = 0;
        for (DefenderView defender : commanded) {
            count += follows(defender) == following ? 1 : 0;
        }
        DefenderView[] found = old.length == count ? old : new DefenderView[count];
        count = 0;
        for (DefenderView defender : commanded) {
            if (follows(defender) == following) {
                found[count++] = defender;
            }
        }
        return found;
    }

    private boolean follows(DefenderView defender) {
        return leader != null && !defender.leads() && defender.speed() > 0;
    }

    /** Makes {@link #mine} those that follow, or those that don't, and returns whether there are any. */
    boolean turnTo(boolean following) {
        mine = following ? followers : others;
        ward = mine.length > 0 ? findWard() : null;
        return mine.length > 0;
    }

    Intent intentOf(DefenderView defender) {
        int id = defender.id();
        if (id >= intents.length) {
            Intent[] known = intents;
            intents = new Intent[2 * id + 1];
            Arrays.setAll(intents, place -> place < known.length ? known[place] : new Intent());
        }
        return intents[id];
    }

    boolean commands(DefenderView mate) {
        for (DefenderView defender : mine) {
            if (defender.id() == mate.id()) {
                return true;
            }
        }
        return false;
    }

    static double apart(Cell one, Cell other) {
        return Math.sqrt(one.squaredDistanceTo(other));
    }

    /** As {@link Cell#step}, without making a cell. */
    Cell step(Cell from, Direction way) {
        return view.cell(from.x() + way.dx(), from.y() + way.dy());
    }

    boolean hasTarget(DefenderView defender) {
        if (lookedFor != defender.id()) {
            lookedFor = defender.id();
            foundTarget = hasTargetFrom(defender, defender.at());
        }
        return foundTarget && defender.ammoLeft() > 0;
    }

    /** Returns whether a defender would have a zombie to shoot from a cell. */
    boolean hasTargetFrom(DefenderView defender, Cell cell) {
        return horde.nextTarget(0, cell, defender.range()) < horde.count;
    }

    /** Returns one that must not fall and that this bot can't lead away, such as a generator. */
    @Nullable
    DefenderView ward() {
        return ward;
    }

    private @Nullable DefenderView findWard() {
        for (DefenderView mate : team) {
            if (mate.get(Settings.DEFENDER_VITAL) && (mate.speed() == 0 || !commands(mate))) {
                return mate;
            }
        }
        return null;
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
    DefenderView middle() {
        DefenderView middle = mine[0];
        double least = Double.POSITIVE_INFINITY;
        for (DefenderView one : mine) {
            if (one.speed() > 0 && fromMates(one, one.at()) < least) {
                least = fromMates(one, one.at());
                middle = one;
            }
        }
        return middle;
    }

    /** Returns what a move between two neighbours costs, in cells of floor. */
    double moveLength(Cell from, Cell to) {
        return apart(from, to) * ((view.tile(from) == Tile.ROUGH ? 1 : 0.5) + (view.tile(to) == Tile.ROUGH ? 1 : 0.5));
    }
}
