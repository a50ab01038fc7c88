package dev.heathold.sim;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.IntList;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who stands where. A cell holds one body, but for the downed, whom zombies walk over. */
final class Battlefield {
    private static final byte FREE = 0;
    private static final byte ZOMBIE = 1;
    private static final byte DEFENDER = 2;

    /** The cell beyond a door that a defender is in. If a zombie could take it, neither could ever reach the other. */
    private static final byte KEPT = 3;

    final Terrain terrain;

    /** The map as zombies move on it. */
    final FlatGrid grid;

    /** Oldest first. */
    final List<LiveZombie> zombies = new ArrayList<>();

    /** Every defender, in the scenario's order. */
    final List<LiveDefender> team = new ArrayList<>();

    /** Those that stand, in the same order. */
    final List<LiveDefender> defenders = new ArrayList<>();

    final List<LiveDefender> downed = new ArrayList<>();

    /** Goes up whenever a defender moves, falls or rises, so that whatever leads to them knows when it is stale. */
    long formation;

    int tick;

    private final byte[] occupants;

    /** How many defenders are next to each cell. Most zombies are near none, and learn so at once. */
    private final byte[] defendersBeside;

    private final IntList hunted = new IntList();
    private long huntedFormation = -1;

    Battlefield(Scenario scenario) {
        terrain = new Terrain(scenario);
        grid = terrain.walled;
        occupants = new byte[grid.indexCount()];
        defendersBeside = new byte[grid.indexCount()];
    }

    /** Takes every body off the map. */
    void clear() {
        zombies.forEach(zombie -> occupants[zombie.index] = FREE);
        zombies.clear();
        while (!defenders.isEmpty()) {
            remove(defenders.get(0));
        }
        downed.clear();
    }

    /** Stands a defender on its cell. */
    void add(LiveDefender defender) {
        int place = defenders.size();
        while (place > 0 && defenders.get(place - 1).id > defender.id) {
            place--;
        }
        defenders.add(place, defender);
        occupants[defender.huntedAt()] = KEPT;
        occupants[defender.index] = DEFENDER;
        countBeside(defender.index, 1);
    }

    void add(LiveZombie zombie) {
        occupants[zombie.index] = ZOMBIE;
        zombies.add(zombie);
    }

    void remove(LiveZombie zombie) {
        occupants[zombie.index] = FREE;
        zombies.remove(zombie);
    }

    void remove(LiveDefender defender) {
        occupants[defender.huntedAt()] = FREE;
        occupants[defender.index] = FREE;
        defender.doorMove = Actor.NO_MOVE;
        defenders.remove(defender);
        countBeside(defender.index, -1);
    }

    private void countBeside(int index, int change) {
        formation++;
        for (int move = 0; move < 8; move++) {
            defendersBeside[index + grid.step(move)] += (byte) change;
        }
    }

    /** Returns whether a zombie could step onto a cell. */
    boolean isFree(int index) {
        return occupants[index] == FREE;
    }

    /** Returns whether no body at all is on a cell, not even a downed one. */
    boolean isEmpty(int index) {
        for (int place = 0; place < downed.size(); place++) {
            if (downed.get(place).index == index) {
                return false;
            }
        }
        return isFree(index);
    }

    /** Returns a zombie's legal moves from a cell that lead to no body. */
    int freeMoves(int index) {
        return neighbours(index, FREE) & grid.movesAt(index);
    }

    /** Returns the moves that a defender could make now. */
    int freeMoves(LiveDefender defender) {
        FlatGrid ground = terrain.forDefenders();
        int moves = neighbours(defender.index, FREE) & ground.movesAt(defender.index);
        for (int rest = terrain.hasDoors || !downed.isEmpty() ? moves : 0; rest != 0; rest &= rest - 1) {
            int move = Integer.numberOfTrailingZeros(rest);
            int to = defender.index + grid.step(move);
            if (!isEmpty(to) || (ground.isBarredAt(to) && !isEmpty(to + grid.step(move)))) {
                moves &= ~(1 << move);
            }
        }
        return moves;
    }

    /** Returns the move that leads from a cell to the next one, bodies aside, or {@link Actor#NO_MOVE}. */
    int moveBetween(int from, int to) {
        for (int moves = grid.movesAt(from); moves != 0; moves &= moves - 1) {
            if (from + grid.step(Integer.numberOfTrailingZeros(moves)) == to) {
                return Integer.numberOfTrailingZeros(moves);
            }
        }
        return Actor.NO_MOVE;
    }

    /** Returns how many zombies could bite a defender on this cell. */
    int biters(int index) {
        return Integer.bitCount(neighbours(index, ZOMBIE) & grid.movesAt(index));
    }

    private int neighbours(int index, byte occupant) {
        int above = index - grid.stride();
        int below = index + grid.stride();
        return holds(above, occupant)
                | (holds(index - 1, occupant) << 1)
                | (holds(index + 1, occupant) << 2)
                | (holds(below, occupant) << 3)
                | (holds(above - 1, occupant) << 4)
                | (holds(above + 1, occupant) << 5)
                | (holds(below - 1, occupant) << 6)
                | (holds(below + 1, occupant) << 7);
    }

    /** Returns 1 or 0, without a branch. */
    private int holds(int index, byte occupant) {
        return ((occupants[index] ^ occupant) - 1) >>> 31;
    }

    /** Returns the defender that is a legal move from a zombie; of several, the one whose move wins ties. */
    @Nullable
    LiveDefender prey(LiveZombie zombie) {
        int moves = defendersBeside[zombie.index] == 0
                ? 0
                : neighbours(zombie.index, DEFENDER) & grid.movesAt(zombie.index);
        if (moves != 0) {
            int index = zombie.index + grid.step(Integer.numberOfTrailingZeros(moves));
            for (int place = 0; place < defenders.size(); place++) {
                if (defenders.get(place).index == index) {
                    return defenders.get(place);
                }
            }
        }
        return null;
    }

    /** Returns the nearest zombie in sight and in range of a defender if it stood on a cell; the oldest of equals. */
    @Nullable
    LiveZombie target(LiveDefender defender, int index, int x, int y) {
        LiveZombie nearest = null;
        int limit = (int) defender.rangeSquared + 1;
        for (int place = 0; place < zombies.size(); place++) {
            LiveZombie zombie = zombies.get(place);
            int dx = zombie.x - x;
            int dy = zombie.y - y;
            if (dx * dx + dy * dy < limit && defender.sight.sees(terrain, index, dx, dy)) {
                limit = dx * dx + dy * dy;
                nearest = zombie;
            }
        }
        return nearest;
    }

    boolean canShoot(LiveDefender defender, LiveZombie zombie) {
        int dx = zombie.x - defender.x;
        int dy = zombie.y - defender.y;
        return zombie.health > 0
                && dx * dx + dy * dy <= defender.rangeSquared
                && defender.sight.sees(terrain, defender.index, dx, dy);
    }

    /** Makes a move to a free cell if the zombie has earned it, and returns whether it did. */
    boolean tryMove(LiveZombie zombie, int move) {
        return tryMove(zombie, move, grid, ZOMBIE);
    }

    /** As above. A defender that steps into a door has the cell beyond kept for it. */
    boolean tryMove(LiveDefender defender, int move) {
        FlatGrid ground = terrain.forDefenders();
        if (!tryMove(defender, move, ground, DEFENDER)) {
            return false;
        }
        countBeside(defender.index - grid.step(move), -1);
        countBeside(defender.index, 1);
        defender.doorMove = ground.isBarredAt(defender.index) ? move : Actor.NO_MOVE;
        if (defender.doorMove != Actor.NO_MOVE) {
            defender.beyondDoor = defender.index + grid.step(move);
            occupants[defender.beyondDoor] = KEPT;
        }
        return true;
    }

    private boolean tryMove(Actor actor, int move, FlatGrid ground, byte occupant) {
        long cost = Flood.moveLength(ground, actor.index, move);
        if (actor.stride < cost) {
            return false;
        }
        occupants[actor.index] = FREE;
        actor.stride -= cost;
        actor.index += grid.step(move);
        actor.x += FlatGrid.direction(move).dx();
        actor.y += FlatGrid.direction(move).dy();
        occupants[actor.index] = occupant;
        return true;
    }

    /** Returns the cells that zombies make for, in a list that is used again. */
    IntList hunted() {
        if (huntedFormation != formation) {
            huntedFormation = formation;
            hunted.clear();
            for (int place = 0; place < defenders.size(); place++) {
                hunted.add(defenders.get(place).huntedAt());
            }
        }
        return hunted;
    }
}
