package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import java.util.List;

/**
 * A siege as a {@link Bot} sees it at the start of the defenders' turn. Nothing can be changed through it, and it tells
 * nothing of the run's future. Heathold implements it, and later releases may add methods.
 */
public interface SiegeView {
    /** The walk, in cells, beyond which {@link #lead} and {@link #danger} don't look. */
    int HORIZON = 9;

    /** Returns the room and its rules. */
    Scenario scenario();

    /** Returns the tick, from 0. */
    int tick();

    /** Returns the latest wave begun, from 1, or 0 before the first. */
    int wave();

    /** Returns the zombies killed so far. */
    int kills();

    /** Returns how many zombies wait to come in. */
    int waiting();

    /** Returns whether the run has ended. */
    boolean isOver();

    /** Returns whether the run has ended with the team overrun. */
    boolean isLost();

    /** Returns the defenders that stand and take this bot's orders, in the order in which they act. */
    List<DefenderView> mine();

    /** Returns every defender that hasn't fallen, the downed and other tactics' included. */
    List<DefenderView> team();

    /** Returns the zombies on the map, oldest first. */
    List<ZombieView> zombies();

    /** Returns each cell of each barrier, in the scenario's order, and then each boarded cell of an entrance. */
    List<BarrierView> barriers();

    /** Returns the supplies, in the scenario's order. */
    List<SupplyView> supplies();

    /** Returns the cells that pools cover. */
    List<Cell> pools();

    /** Returns the health that a pool would take from a defender who ended this tick's move on a cell, or 0. */
    int burn(Cell cell);

    /** Returns a cell's tile, whatever barrier is on it; wall off the map. */
    Tile tile(Cell cell);

    /** As {@code new Cell(x, y)}. On the map and near it, that is always the same object, so a bot need not allocate. */
    Cell cell(int x, int y);

    /** Returns the moves that a defender could make now: legal, and onto no body. */
    List<Direction> moves(DefenderView defender);

    /** Returns whether a defender on a cell could move one way, if no body were there. */
    boolean canMove(Cell from, Direction direction);

    /** Returns whether no body is on a cell, and a defender could stand there. */
    boolean isFree(Cell cell);

    /** Returns whether two cells see each other, at any distance. */
    boolean sees(Cell from, Cell to);

    /** Returns whether a defender has a zombie in sight and in range. */
    boolean canShoot(DefenderView defender, ZombieView zombie);

    /**
     * Returns a defender's shortest walk between two cells, bodies aside, or infinity if there is none. Asking about
     * many cells is quick while {@code to} stays the same.
     */
    double walk(Cell from, Cell to);

    /** As {@link #walk}, for a zombie: it may cross entrances, and goes through any barrier that can be broken. */
    default double zombieWalk(Cell from, Cell to) {
        return zombieWalk(from, to, Double.POSITIVE_INFINITY);
    }

    /** As above, or {@code longest} if that is less, which spares the search for a long way round. */
    double zombieWalk(Cell from, Cell to, double longest);

    /** Returns the nearest zombie's walk to a cell, up to {@value #HORIZON}. A barrier counts as the walk that it costs. */
    double lead(Cell cell);

    /** Returns the live danger map: 1 under a zombie, falling to 0 at a walk of {@value #HORIZON}. */
    default double danger(Cell cell) {
        return 1 - lead(cell) / HORIZON;
    }

    /** Returns how many zombies could bite a defender on a cell. */
    int biters(Cell cell);

    /** Returns how much ground a defender on a cell could still reach ahead of the zombies: 0 in a dead end, up to 1. */
    double waysOut(Cell cell);

    /** Returns the room's best positions to hold, by its score: the best first, and spaced apart. */
    List<Cell> positions();

    /** Returns 0 in the siege itself, and 1 more in each {@link #playAhead}. */
    int depth();

    /** Returns whether {@link #playAhead} may be called. In a game's {@link Skirmish} it may not. */
    boolean canPlayAhead();

    /**
     * Plays ahead on a copy of the siege, and returns the view of its end. There, another bot commands this one's
     * defenders, from this tick's orders on, and any others stand and shoot. The view holds until the next call.
     * A built-in tactic plays there as a copy of itself, so looking changes nothing.
     *
     * @param ticks how many to play, unless the copy ends sooner
     * @param dice picks the copy's dice, which are never the run's. Give plans the same number to compare them fairly
     */
    SiegeView playAhead(Bot bot, int ticks, int dice);
}
