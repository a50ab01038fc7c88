package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Chooses single steps, for one defender after another, so that no two make for one cell. */
final class Footwork {
    // What a cell is worth, in cells of distance from the zombies.
    private static final double PER_BITER = 2;

    private static final double FOR_A_LANE = 1.8;
    private static final double PER_SHOT_LOST = 4.5;

    /** A move must be this much better than staying, or the defender would dither. */
    private static final double WORTH_MOVING = 0.2;

    /** What else a cell is worth to a defender, in cells of distance from the zombies. */
    interface Liking {
        double of(DefenderView defender, Cell cell);
    }

    private final Situation now;
    private final List<Cell> taken = new ArrayList<>();
    private final List<Cell> left = new ArrayList<>();

    Footwork(Situation now) {
        this.now = now;
    }

    void restart() {
        taken.clear();
        left.clear();
    }

    /**
     * Returns a move, if one is worth more than staying.
     *
     * @param distance how far from the zombies it wants to be
     */
    @Nullable
    Direction step(DefenderView defender, double distance, Liking liking) {
        double earned = defender.stride() + defender.speed();
        // Standing saves up as much as one step, so until then it is as quick as walking, and shoots better.
        if (earned < 1) {
            return null;
        }
        boolean hasTarget = now.hasTarget(defender);
        double straightCost = hasTarget ? PER_SHOT_LOST * shotsLost(defender, 1) : 0;
        double diagonalCost = hasTarget
                ? PER_SHOT_LOST
                        * shotsLost(defender, 1 + Math.ceil(Math.max(0, Math.sqrt(2) - earned) / defender.speed()))
                : 0;
        Cell from = defender.at();
        Direction best = null;
        double bestWorth = worth(defender, defender.at(), distance) + liking.of(defender, defender.at()) + WORTH_MOVING;
        for (Direction way : Situation.DIRECTIONS) {
            Cell cell = now.step(from, way);
            if (now.view.canMove(from, way) && isOpen(defender, way, cell)) {
                boolean isDiagonal = way.dx() != 0 && way.dy() != 0;
                double worth = liking.of(defender, cell) - (isDiagonal ? diagonalCost : straightCost);
                // Most steps are ruled out before the zombies need a look.
                worth += worth + distance + FOR_A_LANE > bestWorth ? worth(defender, cell, distance) : 0;
                if (worth > bestWorth) {
                    best = way;
                    bestWorth = worth;
                }
            }
        }
        if (best != null && earned >= Situation.apart(defender.at(), now.step(defender.at(), best))) {
            taken.add(now.step(defender.at(), best));
            left.add(defender.at());
        }
        return best;
    }

    private boolean isOpen(DefenderView defender, Direction way, Cell cell) {
        if (taken.contains(cell) || now.view.burn(cell) > 0) {
            return false;
        }
        // A door is no free cell, but it is a free move.
        return now.view.isFree(cell)
                || left.contains(cell)
                || (!now.barriers.isEmpty() && now.view.moves(defender).contains(way));
    }

    private double worth(DefenderView defender, Cell cell, double distance) {
        double lead = now.horde.lead(cell, Math.max(distance, 2 * Situation.BITE_REACH));
        return Math.min(distance, lead)
                - (lead < 2 * Situation.BITE_REACH ? PER_BITER * now.view.biters(cell) : 0)
                + (now.hasTargetFrom(defender, cell) ? FOR_A_LANE : 0);
    }

    /** Walking costs nothing while the gun reloads, and little for one that fires well on the move. */
    private static double shotsLost(DefenderView defender, double ticks) {
        double standing = defender.get(Settings.DEFENDER_ACCURACY);
        double moving = defender.get(Settings.DEFENDER_MOVING_ACCURACY);
        return moving >= standing ? 0 : Math.max(0, ticks - defender.readyIn()) * (1 - moving / standing);
    }
}
