package dev.heathold.sim.zombies;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.sim.field.Actor;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;

/** Steps nearer to a defender as the crow flies. Obstacles trap it. */
record DirectChase(Battlefield field) implements ChaseRule {
    @Override
    public int best(int index, int moves) {
        return nearest(index, moves, squaredDistance(field.grid.columnOf(index), field.grid.rowOf(index)));
    }

    /** Returns the move that leaves a zombie nearest to a defender, even if that is farther than it is. */
    int leastBad(int index, int moves) {
        return nearest(index, moves, Integer.MAX_VALUE);
    }

    private int nearest(int index, int moves, int toBeat) {
        int x = field.grid.columnOf(index);
        int y = field.grid.rowOf(index);
        int best = Actor.NO_MOVE;
        int nearest = toBeat;
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int distance = squaredDistance(
                    x + FlatGrid.direction(move).dx(),
                    y + FlatGrid.direction(move).dy());
            if (distance < nearest) {
                nearest = distance;
                best = move;
            }
        }
        return best;
    }

    private int squaredDistance(int x, int y) {
        int nearest = Integer.MAX_VALUE;
        for (int i = 0; i < field.defenders.size(); i++) {
            LiveDefender defender = field.defenders.get(i);
            nearest = Math.min(nearest, (defender.x - x) * (defender.x - x) + (defender.y - y) * (defender.y - y));
        }
        return nearest;
    }
}
