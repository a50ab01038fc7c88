package dev.heathold.sim;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.grid.IntList;
import dev.heathold.scenario.Scenario;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who stands where. A cell holds one body. */
final class Battlefield {
    private static final byte FREE = 0;
    private static final byte ZOMBIE = 1;
    private static final byte GUARD = 2;

    final Grid grid;

    /** Oldest first. */
    final List<Zombie> zombies = new ArrayList<>();

    /** Those still standing, in the scenario's order. */
    final List<Guard> guards = new ArrayList<>();

    /** Goes up whenever a defender moves or falls, so that whatever leads to them knows when it is stale. */
    int formation;

    int tick;

    private final byte[] occupants;

    /** How many defenders are a legal move from each cell. Most zombies are near none, and learn so at once. */
    private final byte[] guardsBeside;

    private final BitSet entrances = new BitSet();
    private final Deque<Zombie> spareZombies = new ArrayDeque<>();
    private @Nullable Grid guardsGrid;

    Battlefield(Scenario scenario) {
        grid = scenario.grid();
        occupants = new byte[grid.indexCount()];
        guardsBeside = new byte[grid.indexCount()];
        scenario.entranceCells().forEach(cell -> entrances.set(grid.index(cell)));
    }

    /** Returns the map as defenders walk it, with no move onto an entrance. */
    Grid guardsGrid() {
        if (guardsGrid == null) {
            guardsGrid = grid.withNoMovesOnto(entrances);
        }
        return guardsGrid;
    }

    void clear() {
        while (!zombies.isEmpty()) {
            remove(zombies.get(zombies.size() - 1));
        }
        while (!guards.isEmpty()) {
            remove(guards.get(0));
        }
        tick = 0;
    }

    void add(Guard guard) {
        place(guard, guard.defender.at(), GUARD);
        guards.add(guard);
        countBeside(guard.index, 1);
    }

    Zombie addZombie(Cell cell) {
        Zombie zombie = spareZombies.isEmpty() ? new Zombie() : spareZombies.pop();
        place(zombie, cell, ZOMBIE);
        zombie.wandering = Actor.NO_MOVE;
        zombies.add(zombie);
        return zombie;
    }

    private void place(Actor actor, Cell cell, byte occupant) {
        actor.index = grid.index(cell);
        actor.x = cell.x();
        actor.y = cell.y();
        actor.stride = 0;
        occupants[actor.index] = occupant;
    }

    void remove(Zombie zombie) {
        occupants[zombie.index] = FREE;
        spareZombies.push(zombies.remove(zombies.lastIndexOf(zombie)));
    }

    void remove(Guard guard) {
        occupants[guard.index] = FREE;
        guards.remove(guard);
        countBeside(guard.index, -1);
    }

    private void countBeside(int guardIndex, int change) {
        formation++;
        for (int moves = grid.movesAt(guardIndex); moves != 0; moves &= moves - 1) {
            guardsBeside[guardIndex + grid.step(Integer.numberOfTrailingZeros(moves))] += (byte) change;
        }
    }

    boolean isFree(int index) {
        return occupants[index] == FREE;
    }

    /** Returns the legal moves from a cell that lead to no body. */
    int freeMoves(int index) {
        return movesTo(index, FREE);
    }

    /** As {@link #freeMoves}, less those onto an entrance, where a defender can't stand. */
    int freeMoves(Guard guard) {
        return freeMoves(guard.index) & guardsGrid().movesAt(guard.index);
    }

    /** Returns how many zombies could bite a defender on this cell. */
    int biters(int index) {
        return Integer.bitCount(movesTo(index, ZOMBIE));
    }

    private int movesTo(int index, byte occupant) {
        int above = index - grid.stride();
        int below = index + grid.stride();
        int moves = holds(above, occupant)
                | (holds(index - 1, occupant) << 1)
                | (holds(index + 1, occupant) << 2)
                | (holds(below, occupant) << 3)
                | (holds(above - 1, occupant) << 4)
                | (holds(above + 1, occupant) << 5)
                | (holds(below - 1, occupant) << 6)
                | (holds(below + 1, occupant) << 7);
        return moves & grid.movesAt(index);
    }

    /** Returns 1 or 0, without a branch. */
    private int holds(int index, byte occupant) {
        return ((occupants[index] ^ occupant) - 1) >>> 31;
    }

    /** Returns the defender that is a legal move from a zombie; of several, the one whose move wins ties. */
    @Nullable
    Guard prey(Zombie zombie) {
        if (guardsBeside[zombie.index] > 0) {
            int index = zombie.index + grid.step(Integer.numberOfTrailingZeros(movesTo(zombie.index, GUARD)));
            for (int place = 0; place < guards.size(); place++) {
                if (guards.get(place).index == index) {
                    return guards.get(place);
                }
            }
        }
        return null;
    }

    /** Returns the nearest zombie in sight and in range of a defender if it stood on a cell; the oldest of equals. */
    @Nullable
    Zombie target(Guard guard, int index, int x, int y) {
        Zombie nearest = null;
        int limit = (int) guard.rangeSquared + 1;
        for (int place = 0; place < zombies.size(); place++) {
            Zombie zombie = zombies.get(place);
            int dx = zombie.x - x;
            int dy = zombie.y - y;
            if (dx * dx + dy * dy < limit && guard.outlook.sees(grid, index, dx, dy)) {
                limit = dx * dx + dy * dy;
                nearest = zombie;
            }
        }
        return nearest;
    }

    /** Makes a move to a free cell if the actor has earned it, and returns whether it did. */
    boolean tryMove(Actor actor, int move) {
        long cost = Flood.moveLength(grid, actor.index, move);
        if (actor.stride < cost) {
            return false;
        }
        byte occupant = occupants[actor.index];
        occupants[actor.index] = FREE;
        actor.stride -= cost;
        actor.index += grid.step(move);
        actor.x += Direction.ofMove(move).dx();
        actor.y += Direction.ofMove(move).dy();
        occupants[actor.index] = occupant;
        if (occupant == GUARD) {
            countBeside(actor.index - grid.step(move), -1);
            countBeside(actor.index, 1);
        }
        return true;
    }

    static IntList indicesOf(List<? extends Actor> actors, IntList reused) {
        reused.clear();
        for (int place = 0; place < actors.size(); place++) {
            reused.add(actors.get(place).index);
        }
        return reused;
    }
}
