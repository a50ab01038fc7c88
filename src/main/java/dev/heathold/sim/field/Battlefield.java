package dev.heathold.sim.field;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.world.Bodies;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who stands where. A cell holds one body, but for the downed, whom zombies walk over. */
public final class Battlefield {
    private static final byte FREE = Bodies.NONE;
    static final byte ZOMBIE = 1;
    private static final byte DEFENDER = 2;

    /** The cell beyond a door that a defender is in. If a zombie could take it, neither could ever reach the other. */
    private static final byte KEPT = 3;

    public final Terrain terrain;

    /** The map as zombies move on it. */
    public final FlatGrid grid;

    /** Oldest first. */
    public final List<LiveZombie> zombies = new ArrayList<>();

    /** Every defender, in the scenario's order. */
    public final List<LiveDefender> team = new ArrayList<>();

    /** Those that stand, in the same order. */
    public final List<LiveDefender> defenders = new ArrayList<>();

    public final List<LiveDefender> downed = new ArrayList<>();

    public final List<LiveSupply> supplies = new ArrayList<>();
    public final Pools pools;
    public final Targeting targeting;

    /** Goes up whenever a defender moves, falls or rises, so that whatever leads to them knows when it is stale. */
    public long formation;

    public int tick;

    /** Whether any defender takes orders, without which none moves. */
    public boolean hasBots;

    private final Bodies bodies;

    /** How many defenders are next to each cell, and 1 more if a barrier is. Most zombies are near none, and learn so at once. */
    private final byte[] beside;

    /** For a zombie that queues, a bit for each move that it waits to be free. It needs no turn until one is. */
    private final byte[] awaited;

    /** While it is false, no zombie queues. */
    public boolean anyQueues;

    private final IntList hunted = new IntList();
    private long huntedFormation = -1;

    public Battlefield(Scenario scenario, Terrain terrain) {
        this.terrain = terrain;
        grid = terrain.walled.flat();
        bodies = terrain.walled.bodies();
        beside = new byte[grid.indexCount()];
        awaited = new byte[grid.indexCount()];
        for (LiveBarrier barrier : terrain.barriers) {
            beside[barrier.index] = 1;
            for (int move = 0; move < 4 && !barrier.isBoards(); move++) {
                beside[barrier.index + grid.step(move)] = 1;
            }
        }
        pools = new Pools(grid);
        targeting = new Targeting(terrain.walled, zombies);
        scenario.supplies().forEach(supply -> supplies.add(new LiveSupply(supplies.size(), supply, this)));
    }

    /** Takes every body and every pool off the map, and puts the supplies back. */
    public void clear() {
        wakeAll();
        zombies.forEach(zombie -> bodies.set(zombie.index, FREE));
        zombies.clear();
        while (!defenders.isEmpty()) {
            remove(defenders.get(0));
        }
        downed.clear();
        pools.clear();
        supplies.forEach(supply -> supply.backAt = -1);
    }

    /** Stands a defender on its cell. */
    public void add(LiveDefender defender) {
        int slot = defenders.size();
        while (slot > 0 && defenders.get(slot - 1).id > defender.id) {
            slot--;
        }
        defenders.add(slot, defender);
        bodies.set(defender.huntedAt(), KEPT);
        bodies.set(defender.index, DEFENDER);
        countBeside(defender.index, 1);
    }

    public void add(LiveZombie zombie) {
        bodies.set(zombie.index, ZOMBIE);
        zombies.add(zombie);
        targeting.logArrival(zombie);
    }

    public void remove(LiveZombie zombie) {
        vacate(zombie.index);
        zombies.remove(placeOf(zombie.id));
    }

    /** Returns the place in the list of the zombie with a number, or else that of the first with a higher one. */
    private int placeOf(int id) {
        int low = 0;
        for (int high = zombies.size(); low < high; ) {
            int middle = (low + high) >>> 1;
            if (zombies.get(middle).id < id) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public @Nullable LiveZombie zombieOf(int id) {
        int slot = placeOf(id);
        return slot < zombies.size() && zombies.get(slot).id == id ? zombies.get(slot) : null;
    }

    private void vacate(int index) {
        bodies.set(index, FREE);
        if (!anyQueues) {
            return;
        }
        awaited[index] = 0;
        int above = index - grid.stride();
        int below = index + grid.stride();
        wakeIfAwaiting(below, 0);
        wakeIfAwaiting(index + 1, 1);
        wakeIfAwaiting(index - 1, 2);
        wakeIfAwaiting(above, 3);
        wakeIfAwaiting(below + 1, 4);
        wakeIfAwaiting(below - 1, 5);
        wakeIfAwaiting(above + 1, 6);
        wakeIfAwaiting(above - 1, 7);
    }

    private void wakeIfAwaiting(int index, int move) {
        awaited[index] &= (byte) (((awaited[index] >> move) & 1) - 1);
    }

    /** Has a zombie queue until one of some moves is free. */
    public void queue(LiveZombie zombie, int moves) {
        awaited[zombie.index] = (byte) moves;
        anyQueues = true;
    }

    public boolean isQueuing(LiveZombie zombie) {
        return awaited[zombie.index] != 0;
    }

    /** Returns whether it queues for some moves and not for just any, which shows that it has a way to the team. */
    public boolean queuesOnItsWay(LiveZombie zombie) {
        return isQueuing(zombie) && awaited[zombie.index] != (byte) 0xFF;
    }

    public void wake(LiveZombie zombie) {
        awaited[zombie.index] = 0;
    }

    public void wakeAll() {
        for (int i = 0; anyQueues && i < zombies.size(); i++) {
            wake(zombies.get(i));
        }
        anyQueues = false;
    }

    void remove(LiveDefender defender) {
        bodies.set(defender.huntedAt(), FREE);
        bodies.set(defender.index, FREE);
        defender.doorMove = Actor.NO_MOVE;
        defenders.remove(defender);
        countBeside(defender.index, -1);
    }

    private void countBeside(int index, int change) {
        formation++;
        for (int move = 0; move < 8; move++) {
            beside[index + grid.step(move)] += (byte) change;
        }
    }

    /** Returns whether a zombie on a cell has nothing within reach to bite or to strike. */
    public boolean isClearRound(int index) {
        return beside[index] == 0;
    }

    /** Returns whether a zombie could step onto a cell. */
    public boolean isFree(int index) {
        return bodies.isFree(index);
    }

    /** Returns whether no body at all is on a cell, not even a downed one. */
    public boolean isEmpty(int index) {
        for (int i = 0; i < downed.size(); i++) {
            if (downed.get(i).index == index) {
                return false;
            }
        }
        return isFree(index);
    }

    /** Returns a zombie's legal moves from a cell that lead to no body. */
    public int freeMoves(int index) {
        return bodies.movesOnto(index, FREE) & grid.movesAt(index);
    }

    /** Returns the moves that a defender could make now. */
    public int freeMoves(LiveDefender defender) {
        FlatGrid ground = terrain.forDefenders().flat();
        int moves = bodies.movesOnto(defender.index, FREE) & ground.movesAt(defender.index);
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
    public int moveBetween(int from, int to) {
        for (int moves = grid.movesAt(from); moves != 0; moves &= moves - 1) {
            if (from + grid.step(Integer.numberOfTrailingZeros(moves)) == to) {
                return Integer.numberOfTrailingZeros(moves);
            }
        }
        return Actor.NO_MOVE;
    }

    /** Returns how many zombies could bite a defender on this cell. */
    public int biters(int index) {
        return Integer.bitCount(bodies.movesOnto(index, ZOMBIE) & grid.movesAt(index));
    }

    /** Returns the defender that is a legal move from a zombie; of several, the one whose move wins ties. */
    public @Nullable LiveDefender prey(LiveZombie zombie) {
        int moves =
                beside[zombie.index] == 0 ? 0 : bodies.movesOnto(zombie.index, DEFENDER) & grid.movesAt(zombie.index);
        if (moves != 0) {
            int index = zombie.index + grid.step(Integer.numberOfTrailingZeros(moves));
            for (int i = 0; i < defenders.size(); i++) {
                if (defenders.get(i).index == index) {
                    return defenders.get(i);
                }
            }
        }
        return null;
    }

    /** Returns the nearest defender that a zombie has in sight and in range; the first of equals. */
    public @Nullable LiveDefender preyInRange(LiveZombie zombie) {
        LiveDefender nearest = null;
        double limit = zombie.kind.range * zombie.kind.range;
        for (int i = defenders.size() - 1; i >= 0; i--) {
            LiveDefender defender = defenders.get(i);
            int squared = defender.squaredDistanceTo(zombie);
            if (squared <= limit
                    && terrain.walled.sightFrom(defender.index).sees(zombie.x - defender.x, zombie.y - defender.y)) {
                limit = squared;
                nearest = defender;
            }
        }
        return nearest;
    }

    public @Nullable LiveZombie zombieAt(int index) {
        for (int i = 0; bodies.has(index, ZOMBIE) && i < zombies.size(); i++) {
            if (zombies.get(i).index == index) {
                return zombies.get(i);
            }
        }
        return null;
    }

    /** Makes a move to a free cell if the zombie has earned it, and returns whether it did. */
    public boolean tryMove(LiveZombie zombie, int move) {
        boolean hasMoved = tryMove(zombie, move, grid, ZOMBIE);
        if (hasMoved) {
            targeting.logArrival(zombie);
        }
        return hasMoved;
    }

    /** As above. A defender that steps into a door has the cell beyond kept for it. */
    public boolean tryMove(LiveDefender defender, int move) {
        FlatGrid ground = terrain.forDefenders().flat();
        if (!tryMove(defender, move, ground, DEFENDER)) {
            return false;
        }
        countBeside(defender.index - grid.step(move), -1);
        countBeside(defender.index, 1);
        defender.doorMove = ground.isBarredAt(defender.index) ? move : Actor.NO_MOVE;
        if (defender.doorMove != Actor.NO_MOVE) {
            defender.beyondDoor = defender.index + grid.step(move);
            bodies.set(defender.beyondDoor, KEPT);
        }
        return true;
    }

    private boolean tryMove(Actor actor, int move, FlatGrid ground, byte occupant) {
        long cost = Flood.moveLength(ground, actor.index, move);
        if (actor.stride < cost) {
            return false;
        }
        vacate(actor.index);
        actor.stride -= cost;
        actor.index += grid.step(move);
        actor.x += FlatGrid.dx(move);
        actor.y += FlatGrid.dy(move);
        bodies.set(actor.index, occupant);
        return true;
    }

    /** Returns the cells that zombies make for, in a list that is used again. */
    public IntList hunted() {
        if (huntedFormation != formation) {
            huntedFormation = formation;
            hunted.clear();
            for (int i = 0; i < defenders.size(); i++) {
                hunted.add(defenders.get(i).huntedAt());
            }
        }
        return hunted;
    }
}
