package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.ground.Connectivity;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The floor that players can walk to from the start: through doors and open gates, and through no other barrier. In a
 * zombie level much of the floor is the zombies' alone, such as the yards behind boarded windows and the rooms that are
 * still locked. Only the players' ground has positions, teams, camps and advice. It is immutable.
 */
public final class PlayersGround {
    /** What the ground was walked from. */
    public enum Origin implements Choice {
        /** The room's {@link Scenario#start}. */
        START,
        /** The room has no start, so its defenders' cells. */
        DEFENDERS,
        /** It has neither, and barriers part its floor: the largest part that zombies must break into. */
        GUESS,
        /** It has neither, so players may be anywhere that zombies come. */
        ANYWHERE
    }

    private final FlatGrid grid;
    private final Start start;
    private final BitSet shut;

    /** Null where it is all the floor, which spares a plain room any search. */
    private final @Nullable BitSet cells;

    /** The same once every gate has opened. */
    private final @Nullable BitSet inTheEnd;

    private final boolean isAllTheFloor;
    private final BitSet sealed = new BitSet();

    PlayersGround(Scenario room) {
        grid = FlatGrid.of(room.grid());
        boolean isPlain = room.start().isEmpty()
                && room.defenders().isEmpty()
                && room.barriers().isEmpty()
                && room.outside().isEmpty();
        start = isPlain ? new Start(Origin.ANYWHERE, List.of()) : Start.of(room);
        shut = Connectivity.outsideOf(room, start.cells());
        cells = isPlain ? null : walked(room, room.wave());
        isAllTheFloor = cells == null
                || cells.cardinality() + room.entranceCells().size()
                        == grid.walkable().cardinality();
        inTheEnd =
                room.barriers().isEmpty() ? cells : walked(room, room.openings().lastWave());
        findSealed(room);
    }

    private BitSet walked(Scenario room, int wave) {
        Regions parts = Connectivity.forDefenders(room, wave, shut);
        return parts.cellsOf(parts.holding(start.cells()));
    }

    private void findSealed(Scenario room) {
        sealed.or(Connectivity.everOpen(room));
        // Most entrances open straight onto the ground, and then no second search is needed.
        for (int index = 0; index < room.entrances().size(); index++) {
            Entrance entrance = room.entrances().get(index);
            if (entrance.get(Entrance.BOARDS) == 0
                    && room.barriers().isEmpty()
                    && entrance.cells().stream().anyMatch(this::borders)) {
                sealed.clear(index);
            }
        }
        if (!sealed.isEmpty()) {
            BitSet prey = inTheEnd == null ? grid.walkable() : (BitSet) inTheEnd.clone();
            room.entranceCells().forEach(cell -> prey.clear(grid.index(cell)));
            room.defenders().forEach(defender -> prey.set(grid.index(defender.at())));
            Regions regions = Connectivity.forZombiesInTheEnd(room);
            sealed.andNot(Connectivity.leadingTo(regions.holding(prey), regions, room));
        }
    }

    /** Returns whether a cell has one of the ground's beside it. */
    private boolean borders(Cell cell) {
        return IntStream.range(0, 4).anyMatch(move -> contains(cell.step(FlatGrid.direction(move))));
    }

    /** Returns what it was walked from. */
    public Origin origin() {
        return start.origin();
    }

    /** Returns the cells that it was walked from, unless players may be {@link Origin#ANYWHERE anywhere}. */
    public List<Cell> start() {
        return origin() == Origin.ANYWHERE ? List.of() : start.cells();
    }

    /** Returns whether players can walk to a cell. In a room with no start, no defender and no barrier, that is all the floor. */
    public boolean contains(Cell cell) {
        return contains(cell.x(), cell.y());
    }

    /** As {@link #contains(Cell)}, for the cell in a column and row. */
    public boolean contains(int x, int y) {
        return isIn(cells, x, y);
    }

    /** Returns whether players can walk to a cell sooner or later, as gates open. */
    public boolean containsInTheEnd(Cell cell) {
        return isIn(inTheEnd, cell.x(), cell.y());
    }

    private boolean isIn(@Nullable BitSet set, int x, int y) {
        return grid.source().contains(x, y)
                && (set == null ? grid.isWalkableAt(grid.index(x, y)) : set.get(grid.index(x, y)));
    }

    /** Returns whether players can walk to every walkable cell that isn't an entrance. */
    public boolean isAllTheFloor() {
        return isAllTheFloor;
    }

    /**
     * Returns whether an entrance would open, but will never lead to this ground or to a defender. It takes no zombies
     * and gives no heat, as if it were shut.
     *
     * @param entrance from 0, in the scenario's order
     */
    public boolean isSealed(int entrance) {
        return sealed.get(entrance);
    }

    /** Two are equal if they hold the same cells, now and in the end, and have the same sealed entrances. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PlayersGround ground
                && grid.source().equals(ground.grid.source())
                && Objects.equals(cells, ground.cells)
                && Objects.equals(inTheEnd, ground.inTheEnd)
                && sealed.equals(ground.sealed);
    }

    @Override
    public int hashCode() {
        return Objects.hash(cells, inTheEnd, sealed);
    }
}
