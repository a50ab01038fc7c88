package dev.heathold.sim;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Defender;
import org.jspecify.annotations.Nullable;

/**
 * Gives ground while reloading, so that retreat costs no shot, and when the room is quiet goes back to its post, or joins the
 * team if that post was out on its own.
 *
 * <p>It weighs its own cell against each free neighbour. The weights were settled on generated rooms.
 */
final class FallbackDrill implements Drill {
    /** Zombies that must walk farther than this are no reason to move. */
    private static final double ALARM = 3.5;

    /** With no zombie in sight or within this walk, it is safe to go somewhere. */
    private static final double QUIET = 6;

    /** A post between these distances from the leader's is out on its own, yet near enough to leave for it. */
    private static final int MIN_RALLY = 4;

    private static final int MAX_RALLY = 40;

    private static final double PER_CELL_OF_LEAD = 1;
    private static final double PER_BITER = -1;
    private static final double FOR_A_WAY_OUT = 4;
    private static final double FOR_A_LANE = 1;
    private static final double PER_CELL_FROM_TEAM = -0.6;

    /** A move must be this much better than staying, or the defender would dither. */
    private static final double WORTH_MOVING = 0.2;

    private final Battlefield field;
    private final LiveDanger danger;
    private final WaysOut waysOut;
    private final Errand errand;
    private boolean wasPressed;

    FallbackDrill(Battlefield field, LiveDanger danger, WaysOut waysOut, Errand errand) {
        this.field = field;
        this.danger = danger;
        this.waysOut = waysOut;
        this.errand = errand;
    }

    @Override
    public int choose(Guard guard) {
        Zombie target = field.target(guard, guard.index, guard.x, guard.y);
        if (guard.speed == 0 || (target != null && field.tick >= guard.nextShot)) {
            return STAND;
        }
        double lead = isAnyZombieNear(guard) ? danger.walkTo(guard.index) : LiveDanger.REACH;
        if (lead < ALARM) {
            wasPressed = true;
            return giveGround(guard, target);
        }
        return target == null && lead >= QUIET
                ? Math.max(STAND, errand.toward(field.grid.index(postOf(guard)), guard))
                : STAND;
    }

    /** The leader is the first defender still standing that follows no route. */
    private Cell postOf(Guard guard) {
        Cell own = guard.defender.at();
        for (int place = 0; wasPressed && place < field.guards.size(); place++) {
            Defender leader = field.guards.get(place).defender;
            if (leader.route().isEmpty()) {
                double apart = Math.sqrt(leader.at().squaredDistanceTo(own));
                return apart > MIN_RALLY && apart <= MAX_RALLY ? leader.at() : own;
            }
        }
        return own;
    }

    /** Spares the danger map in the many ticks in which it could only say "far". */
    private boolean isAnyZombieNear(Guard guard) {
        for (int place = 0; place < field.zombies.size(); place++) {
            Zombie zombie = field.zombies.get(place);
            if (Math.max(Math.abs(zombie.x - guard.x), Math.abs(zombie.y - guard.y)) < QUIET) {
                return true;
            }
        }
        return false;
    }

    private int giveGround(Guard guard, @Nullable Zombie target) {
        Grid grid = field.grid;
        // With a target, only a move that is paid for before the next shot is free.
        long budget = target == null ? Long.MAX_VALUE : guard.stride + (guard.nextShot - field.tick - 1) * guard.speed;
        int best = STAND;
        double bestWorth = worth(guard, guard.index, guard.x, guard.y) + WORTH_MOVING;
        for (int rest = field.freeMoves(guard); rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            if (Flood.moveLength(grid, guard.index, move) <= budget) {
                Direction way = Direction.ofMove(move);
                double worth = worth(guard, guard.index + grid.step(move), guard.x + way.dx(), guard.y + way.dy());
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = move;
                }
            }
        }
        return best;
    }

    private double worth(Guard guard, int index, int x, int y) {
        return PER_CELL_OF_LEAD * Math.min(ALARM, danger.walkTo(index))
                + PER_BITER * field.biters(index)
                + FOR_A_WAY_OUT * waysOut.from(index)
                + (field.target(guard, index, x, y) != null ? FOR_A_LANE : 0)
                + PER_CELL_FROM_TEAM * distanceFromTeam(guard, x, y);
    }

    private double distanceFromTeam(Guard guard, int x, int y) {
        double sum = 0;
        for (int place = 0; place < field.guards.size(); place++) {
            Guard mate = field.guards.get(place);
            sum += mate == guard ? 0 : Math.sqrt((mate.x - x) * (mate.x - x) + (mate.y - y) * (mate.y - y));
        }
        return sum / Math.max(1, field.guards.size() - 1);
    }
}
