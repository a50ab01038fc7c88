package dev.heathold.scenario.ground;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Openings;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.ZombieKind;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Which parts of a room hang together, for defenders and for zombies, once all that opens by some wave has opened. */
public final class Connectivity {
    private Connectivity() {}

    /** Defenders pass doors and open gates. They keep off entrances, windows and the cells that are shut to them. */
    public static Regions forDefenders(Scenario room, int wave, BitSet shut) {
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet open = without(
                room,
                barrier -> barrier.get(Barrier.WINDOW)
                        || !(barrier.get(Barrier.DOOR) || Openings.scheduled(barrier) <= wave));
        room.entranceCells().forEach(cell -> open.clear(grid.index(cell)));
        open.andNot(shut);
        return new Regions(grid, open);
    }

    /** Returns the indices of the players' ground, unless it is all the floor. */
    public static Optional<BitSet> groundOf(Scenario room) {
        PlayersGround ground = room.playersGround();
        if (ground.isAllTheFloor()) {
            return Optional.empty();
        }
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet cells = new BitSet(grid.indexCount());
        for (int y = 0; y < room.grid().height(); y++) {
            for (int x = 0; x < room.grid().width(); x++) {
                cells.set(grid.index(x, y), ground.contains(x, y));
            }
        }
        return Optional.of(cells);
    }

    /** Returns the cells outside the level, onto which defenders never step. Players who start there show that there are none. */
    public static BitSet outsideOf(Scenario room, List<Cell> start) {
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet outside = grid.cellsIn(room.outside());
        return start.stream().map(grid::index).anyMatch(outside::get) ? new BitSet() : outside;
    }

    /** Returns where no defender ever stands: on entrances, in windows, and outside the level. */
    public static BitSet offLimitsOf(Scenario room) {
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet cells = room.outside().isEmpty()
                ? new BitSet()
                : outsideOf(room, room.playersGround().start());
        room.entranceCells().forEach(cell -> cells.set(grid.index(cell)));
        room.barriers().stream()
                .filter(barrier -> barrier.get(Barrier.WINDOW))
                .forEach(window -> window.cells().forEach(cell -> cells.set(grid.index(cell))));
        return cells;
    }

    /** Zombies pass open gates, and all that any of them can break. */
    public static Regions forZombies(Scenario room, int wave) {
        FlatGrid grid = FlatGrid.of(room.grid());
        boolean smash = anySmashes(room, wave);
        BitSet open = without(
                room, barrier -> Openings.scheduled(barrier) > wave && !(smash && barrier.get(Barrier.HEALTH) > 0));
        room.entrances().stream()
                .filter(entrance -> !smash && entrance.get(Entrance.BOARDS) > 0)
                .forEach(entrance -> entrance.cells().forEach(cell -> open.clear(grid.index(cell))));
        return new Regions(grid, open);
    }

    /** Returns the parts that zombies can get about in sooner or later in a siege. */
    public static Regions forZombiesInTheEnd(Scenario room) {
        return forZombies(room, room.openings().lastWave());
    }

    /** Returns the entrances that lead to some cells among these parts, by their indices. */
    public static BitSet leadingTo(List<Cell> cells, Regions parts, Scenario room) {
        return leadingTo(parts.holding(cells), parts, room);
    }

    public static BitSet leadingTo(BitSet hunted, Regions parts, Scenario room) {
        BitSet leading = new BitSet();
        for (int entrance = 0; entrance < room.entrances().size(); entrance++) {
            leading.set(
                    entrance,
                    hunted.intersects(
                            parts.holding(room.entrances().get(entrance).cells())));
        }
        return leading;
    }

    /** Returns the entrances that open at some time in a siege, by their indices. */
    public static BitSet everOpen(Scenario room) {
        BitSet open = new BitSet();
        for (int entrance = 0; entrance < room.entrances().size(); entrance++) {
            open.set(
                    entrance,
                    room.openings().scheduled(room.entrances().get(entrance))
                            <= room.openings().lastWave());
        }
        return open;
    }

    /** Returns the entrances that take zombies at some time in a siege of a room's team, by their indices. */
    public static BitSet working(Scenario manned) {
        BitSet working = everOpen(manned);
        working.and(leadingTo(manned.defenderCells(), forZombiesInTheEnd(manned), manned));
        return working;
    }

    private static boolean anySmashes(Scenario room, int wave) {
        List<ZombieKind> kinds = room.allKinds();
        return WavePlan.of(room)
                .kindsBy(wave)
                .anyMatch(kind -> room.settingsOf(kinds.get(kind)).get(Settings.ZOMBIE_SMASH) > 0);
    }

    private static BitSet without(Scenario room, Predicate<Barrier> stops) {
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet open = grid.walkable();
        room.barriers().stream()
                .filter(stops)
                .forEach(barrier -> barrier.cells().forEach(cell -> open.clear(grid.index(cell))));
        return open;
    }
}
