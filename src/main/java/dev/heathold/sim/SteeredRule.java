package dev.heathold.sim;

import dev.heathold.grid.Direction;
import dev.heathold.grid.FlatGrid;

/** Goes one way for as long as a player says so. It works on what it faces if it can, and else stands and shoots. */
record SteeredRule(Battlefield field, Chores chores, int move) implements TacticRule {
    @Override
    public int choose(LiveDefender defender) {
        if (((field.freeMoves(defender) >> move) & 1) != 0) {
            return move;
        }
        for (LiveDefender mate : field.downed) {
            if (mate.index == defender.index + field.grid.step(move) && chores.canRevive(defender, mate)) {
                return chores.revive(defender, mate) ? WORKED : STAND;
            }
        }
        Direction way = FlatGrid.direction(move);
        LiveBarrier barrier = chores.repairable(defender, defender.x + way.dx(), defender.y + way.dy());
        if (barrier == null) {
            return STAND;
        }
        chores.repair(defender, barrier);
        return WORKED;
    }
}
