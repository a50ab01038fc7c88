package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Gives ground while reloading, so that retreat costs no shot. When the room is quiet a defender goes back to its post, or
 * joins the team if that post was out on its own. The weights were settled on generated rooms.
 */
public final class FallbackBot extends Tactician {
    /** Zombies that must walk farther than this are no reason to move. */
    private static final double ALARM = 3.5;

    /** With no zombie in sight or within this walk, it is safe to go somewhere. */
    private static final double QUIET = 6;

    /** A post between these distances from the leader's is out on its own, yet near enough to leave for it. */
    private static final int MIN_RALLY = 4;

    private static final int MAX_RALLY = 40;

    // What a cell is worth, in cells of distance from the zombies.
    private static final double PER_BITER = -1;
    private static final double FOR_A_WAY_OUT = 4;
    private static final double FOR_A_LANE = 1;
    private static final double PER_CELL_FROM_TEAM = -0.6;

    /** A move must be this much better than staying, or the defender would dither. */
    private static final double WORTH_MOVING = 0.2;

    private final BitSet pressed = new BitSet();

    @Override
    void fight() {
        for (DefenderView defender : now.mine) {
            place(defender, intentOf(defender));
        }
    }

    @Override
    Tactician copy() {
        FallbackBot copy = new FallbackBot();
        copy.pressed.or(pressed);
        return copy;
    }

    private void place(DefenderView defender, Intent intent) {
        intent.stand("keeping to its post");
        boolean hasTarget = now.hasTarget(defender);
        if (defender.speed() > 0 && !(hasTarget && defender.readyIn() == 0)) {
            double lead = now.horde.lead(defender.at(), hasTarget ? ALARM : QUIET);
            Cell post = postOf(defender, now.mine[0]);
            if (lead < ALARM) {
                pressed.set(defender.id());
                intent.move(giveGround(defender, hasTarget), "giving ground");
            } else if (!hasTarget && lead >= QUIET && now.canWalk(defender, post)) {
                intent.goTo(post, "going back to its post");
            }
        }
    }

    private Cell postOf(DefenderView defender, DefenderView leader) {
        double apart = Situation.apart(leader.post(), defender.post());
        return pressed.get(defender.id()) && apart > MIN_RALLY && apart <= MAX_RALLY ? leader.post() : defender.post();
    }

    private @Nullable Direction giveGround(DefenderView defender, boolean hasTarget) {
        // With a target, only a move that is paid for before the next shot is free.
        double budget = defender.stride() + defender.readyIn() * defender.speed();
        Direction best = null;
        double bestWorth = Double.NaN;
        List<Direction> moves = now.view.moves(defender);
        for (int move = 0; move < moves.size(); move++) {
            Cell cell = now.step(defender.at(), moves.get(move));
            if (!hasTarget || now.moveLength(defender.at(), cell) <= budget) {
                bestWorth = Double.isNaN(bestWorth)
                        ? worth(defender, defender.at(), Double.NEGATIVE_INFINITY) + WORTH_MOVING
                        : bestWorth;
                double worth = worth(defender, cell, bestWorth);
                if (worth > bestWorth) {
                    bestWorth = worth;
                    best = moves.get(move);
                }
            }
        }
        return best;
    }

    /** Ways out cost most to count, so they are left out where even the most couldn't beat a rival cell. */
    private double worth(DefenderView defender, Cell cell, double rival) {
        double worth = Math.min(ALARM, now.view.lead(cell))
                + PER_BITER * now.view.biters(cell)
                + (now.hasTargetFrom(defender, cell) ? FOR_A_LANE : 0)
                + PER_CELL_FROM_TEAM * now.fromMates(defender, cell);
        return worth + FOR_A_WAY_OUT <= rival ? worth : worth + FOR_A_WAY_OUT * now.view.waysOut(cell);
    }
}
