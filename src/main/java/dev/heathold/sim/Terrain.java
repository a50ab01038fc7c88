package dev.heathold.sim;

import dev.heathold.grid.BarredGrid;
import dev.heathold.grid.BarredGrid.Access;
import dev.heathold.grid.Cell;
import dev.heathold.grid.FlatGrid;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Connectivity;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The map as its barriers now make it. Whatever is worked out from it is keyed by a revision, which is 0 for the map
 * that every run starts on, so that runs can share that work.
 */
final class Terrain {
    /** Blows change what a barrier costs, but flooding again after each would take most of a run's time. */
    private static final int TICKS_BETWEEN_TOLLS = 32;

    /** Where each standing barrier is a wall. Zombies move and bite by this one, and all see by it. */
    final FlatGrid walled;

    /** Where a standing barrier that has health can be entered. Scent, and the ways of those that smash, go by it. */
    final FlatGrid breachable;

    final List<LiveBarrier> barriers = new ArrayList<>();
    final boolean hasDoors;

    /** Changes when a cell opens or closes. */
    long revision;

    /** Changes with that, and when zombies take note of damage and repairs. */
    long tollRevision;

    /** Changes when a cell of a gate opens or closes, which alone changes the ways on {@link #breachable}. */
    long gateRevision;

    private final FlatGrid bare;
    /** Where no defender ever stands: on entrances, in windows, and outside the level. */
    private final BitSet offLimits;

    private final BitSet boarded = new BitSet();
    private final Map<Integer, LiveBarrier> barrierAt = new HashMap<>();
    private final List<LiveBarrier> gates = new ArrayList<>();
    private final List<LiveBarrier> touched = new ArrayList<>();
    private final @Nullable Layouts layouts;
    private @Nullable FlatGrid forDefenders;
    private long revisions;
    private int breakableStanding;
    private boolean tollsAreStale;
    private int nextTolls;

    private record Layouts(BarredGrid walled, BarredGrid breachable, BarredGrid forDefenders) {}

    Terrain(Scenario scenario) {
        bare = FlatGrid.of(scenario.grid());
        offLimits = scenario.outside().isEmpty()
                ? new BitSet()
                : Connectivity.outsideOf(scenario, scenario.playersGround().start());
        scenario.entranceCells().forEach(cell -> offLimits.set(bare.index(cell)));
        for (int number = 0; number < scenario.barriers().size(); number++) {
            Barrier plan = scenario.barriers().get(number);
            for (Cell cell : plan.cells()) {
                barriers.add(new LiveBarrier(number, plan, cell, bare.index(cell), scenario.wave()));
            }
        }
        barriers.stream().filter(barrier -> barrier.window).forEach(barrier -> offLimits.set(barrier.index));
        hasDoors = barriers.stream().anyMatch(barrier -> barrier.door);
        layouts = barriers.isEmpty()
                ? null
                : new Layouts(
                        new BarredGrid(bare), new BarredGrid(bare), new BarredGrid(bare.withNoMovesOnto(offLimits)));
        walled = layouts == null ? bare : layouts.walled.flat();
        breachable = layouts == null ? bare : layouts.breachable.flat();
        forDefenders = layouts == null ? null : layouts.forDefenders.flat();
        for (LiveBarrier barrier : barriers) {
            barrierAt.put(barrier.index, barrier);
            lay(barrier);
            breakableStanding += barrier.fullHealth > 0 && barrier.stands() ? 1 : 0;
            if (barrier.opensAtWave > 0 && !barrier.gone) {
                gates.add(barrier);
            }
        }
        scenario.entrances().stream()
                .filter(entrance -> entrance.get(Entrance.BOARDS) > 0)
                .forEach(this::board);
    }

    private void board(Entrance entrance) {
        for (Cell cell : entrance.cells()) {
            LiveBarrier boards = LiveBarrier.boardsOf(entrance, cell, bare.index(cell));
            barriers.add(boards);
            barrierAt.put(boards.index, boards);
            boarded.set(boards.index);
        }
    }

    /** Returns whether anything but boards may stand in the way. */
    boolean hasBarriers() {
        return layouts != null;
    }

    /** Returns the boards on an entrance's cell, while they stand. */
    @Nullable
    LiveBarrier boardsOn(int index) {
        LiveBarrier boards = boarded.get(index) ? barrierAt.get(index) : null;
        return boards != null && boards.stands() ? boards : null;
    }

    /** Returns the map as defenders walk it: through doors, and onto nothing that is off limits. */
    FlatGrid forDefenders() {
        if (forDefenders == null) {
            forDefenders = bare.withNoMovesOnto(offLimits);
        }
        return forDefenders;
    }

    /** Returns {@link #breachable} with what its barriers cost one kind, by their health when that was last noted. */
    FlatGrid tolledFor(LiveKind kind) {
        return breachable.withTolls(index -> kind.toll(Objects.requireNonNull(barrierAt.get(index)).knownHealth));
    }

    boolean hasBreakable() {
        return breakableStanding > 0;
    }

    boolean isOffLimits(int index) {
        return offLimits.get(index);
    }

    @Nullable
    LiveBarrier barrierAt(int index) {
        return barrierAt.get(index);
    }

    /** Returns a bit for each move from a cell that would strike a barrier. */
    int blowsFrom(int index) {
        return breachable.movesAt(index) & ~walled.movesAt(index);
    }

    void restart() {
        for (LiveBarrier barrier : touched) {
            barrier.reset();
            layIfChanged(barrier);
        }
        touched.clear();
        revision = 0;
        tollRevision = 0;
        tollsAreStale = false;
        nextTolls = 0;
    }

    void copyFrom(Terrain other) {
        other.touched.forEach(theirs -> touch(Objects.requireNonNull(barrierAt.get(theirs.index))));
        for (LiveBarrier barrier : touched) {
            barrier.copyFrom(Objects.requireNonNull(other.barrierAt.get(barrier.index)));
            layIfChanged(barrier);
        }
        tollRevision = touched.isEmpty() ? 0 : ++revisions;
        tollsAreStale = other.tollsAreStale;
        nextTolls = other.nextTolls;
    }

    void beginTick(int tick) {
        if (tollsAreStale && tick >= nextTolls) {
            noteTolls();
            nextTolls = tick + TICKS_BETWEEN_TOLLS;
        }
    }

    /** Opens the wave's gates, and lets every cell regain its health once more. */
    void beginWave(int wave, Chronicle chronicle) {
        touched.forEach(barrier -> barrier.regainedThisWave = 0);
        boolean opened = false;
        for (LiveBarrier gate : gates) {
            if (gate.opensAtWave == wave) {
                touch(gate);
                gate.gone = true;
                opened |= layIfChanged(gate);
                chronicle.opened(gate);
            }
        }
        if (opened) {
            noteTolls();
        }
    }

    void setHealth(LiveBarrier barrier, int health) {
        touch(barrier);
        barrier.health = health;
        tollsAreStale |= !barrier.isBoards();
        if (layIfChanged(barrier)) {
            noteTolls();
        }
    }

    private void touch(LiveBarrier barrier) {
        if (!barrier.touched) {
            barrier.touched = true;
            touched.add(barrier);
        }
    }

    private void noteTolls() {
        touched.forEach(barrier -> barrier.knownHealth = barrier.health);
        tollRevision = ++revisions;
        tollsAreStale = false;
    }

    private boolean layIfChanged(LiveBarrier barrier) {
        if (barrier.isBoards() || barrier.stands() != walled.isWalkableAt(barrier.index)) {
            return false;
        }
        lay(barrier);
        revision = ++revisions;
        if (barrier.fullHealth > 0) {
            breakableStanding += barrier.stands() ? 1 : -1;
        }
        gateRevision += barrier.fullHealth == 0 ? 1 : 0;
        return true;
    }

    private void lay(LiveBarrier barrier) {
        Layouts all = Objects.requireNonNull(layouts);
        boolean stands = barrier.stands();
        Access plain = stands ? Access.SHUT : Access.OPEN;
        all.walled.set(barrier.index, plain, barrier.seeThrough);
        all.breachable.set(
                barrier.index, stands && barrier.fullHealth > 0 ? Access.BREAKABLE : plain, barrier.seeThrough);
        all.forDefenders.set(
                barrier.index,
                barrier.window ? Access.SHUT : stands && barrier.door ? Access.DOOR : plain,
                barrier.seeThrough);
    }
}
