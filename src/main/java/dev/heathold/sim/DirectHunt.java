package dev.heathold.sim;

import dev.heathold.grid.Direction;

/** Steps nearer to a defender as the crow flies. Obstacles trap it. */
record DirectHunt(Battlefield field) implements Hunt {
    @Override
    public int best(int index, int moves) {
        int x = field.grid.columnOf(index);
        int y = field.grid.rowOf(index);
        int best = Actor.NO_MOVE;
        int nearest = squaredDistance(x, y);
        for (int rest = moves; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int distance = squaredDistance(
                    x + Direction.ofMove(move).dx(), y + Direction.ofMove(move).dy());
            if (distance < nearest) {
                nearest = distance;
                best = move;
            }
        }
        return best;
    }

    private int squaredDistance(int x, int y) {
        int nearest = Integer.MAX_VALUE;
        for (int place = 0; place < field.guards.size(); place++) {
            Guard guard = field.guards.get(place);
            nearest = Math.min(nearest, (guard.x - x) * (guard.x - x) + (guard.y - y) * (guard.y - y));
        }
        return nearest;
    }
}
