package dev.heathold.sim;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.scenario.Defender;
import org.jspecify.annotations.Nullable;

/**
 * Gives ground while reloading, so that retreat costs no shot, and when the room is quiet goes back to its post, or joins the
 * team if that post was out on its own.
 *
 * <p>It weighs its own cell against each free neighbour. The weights were settled on generated rooms.
 */
final class FallbackRule implements TacticRule {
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
    private final Walks walks;
    private boolean wasPressed;

    FallbackRule(Battlefield field, LiveDanger danger, WaysOut waysOut, Walks walks) {
        this.field = field;
        this.danger = danger;
        this.waysOut = waysOut;
        this.walks = walks;
    }

    @Override
    public int choose(LiveDefender defender) {
        defender.reason = "keeping to its post";
        LiveZombie target = field.target(defender, defender.index, defender.x, defender.y);
        if (defender.speed == 0 || (target != null && field.tick >= defender.nextShot)) {
            return STAND;
        }
        double lead = isAnyZombieNear(defender) ? danger.walkTo(defender.index) : LiveDanger.REACH;
        if (lead < ALARM) {
            wasPressed = true;
            defender.reason = "giving ground";
            return giveGround(defender, target);
        }
        return target == null && lead >= QUIET
                ? Math.max(STAND, walks.toward(field.grid.index(postOf(defender)), defender))
                : STAND;
    }

    /** The leader is the first defender still standing that follows no route. */
    private Cell postOf(LiveDefender defender) {
        Cell own = defender.plan.at();
        for (int place = 0; wasPressed && place < field.defenders.size(); place++) {
            Defender leader = field.defenders.get(place).plan;
            if (leader.route().isEmpty()) {
                double apart = Math.sqrt(leader.at().squaredDistanceTo(own));
                return apart > MIN_RALLY && apart <= MAX_RALLY ? leader.at() : own;
            }
        }
        return own;
    }

    /** Spares the danger map in the many ticks in which it could only say "far". */
    private boolean isAnyZombieNear(LiveDefender defender) {
        for (int place = 0; place < field.zombies.size(); place++) {
            LiveZombie zombie = field.zombies.get(place);
            if (Math.max(Math.abs(zombie.x - defender.x), Math.abs(zombie.y - defender.y)) < QUIET) {
                return true;
            }
        }
        return false;
    }

    private int giveGround(LiveDefender defender, @Nullable LiveZombie target) {
        FlatGrid grid = field.terrain.forDefenders();
        // With a target, only a move that is paid for before the next shot is free.
        long budget = target == null
                ? Long.MAX_VALUE
                : defender.stride + (defender.nextShot - field.tick - 1) * defender.speed;
        int best = STAND;
        double bestWorth = worth(defender, defender.index, defender.x, defender.y) + WORTH_MOVING;
        for (int rest = field.freeMoves(defender); rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            if (Flood.moveLength(grid, defender.index, move) <= budget) {
                Direction way = FlatGrid.direction(move);
                double worth =
                        worth(defender, defender.index + grid.step(move), defender.x + way.dx(), defender.y + way.dy());
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = move;
                }
            }
        }
        return best;
    }

    private double worth(LiveDefender defender, int index, int x, int y) {
        return PER_CELL_OF_LEAD * Math.min(ALARM, danger.walkTo(index))
                + PER_BITER * field.biters(index)
                + FOR_A_WAY_OUT * waysOut.from(index)
                + (field.target(defender, index, x, y) != null ? FOR_A_LANE : 0)
                + PER_CELL_FROM_TEAM * distanceFromTeam(defender, x, y);
    }

    private double distanceFromTeam(LiveDefender defender, int x, int y) {
        double sum = 0;
        for (int place = 0; place < field.defenders.size(); place++) {
            LiveDefender mate = field.defenders.get(place);
            sum += mate == defender ? 0 : Math.sqrt((mate.x - x) * (mate.x - x) + (mate.y - y) * (mate.y - y));
        }
        return sum / Math.max(1, field.defenders.size() - 1);
    }
}
