package dev.heathold.sim.field;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.work.Memo;
import dev.heathold.grid.world.WalkTable;
import dev.heathold.grid.world.World;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.ground.Connectivity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A run's barriers, and the three worlds that they make: for zombies that walk, for those that smash, and for defenders. */
public final class Terrain {
    /** Blows change what a barrier costs, but flooding again after each would take most of a run's time. */
    private static final int TICKS_BETWEEN_PENALTIES = 32;

    /** Where each standing barrier is a wall. Zombies move and bite by this one, and all see by it. */
    public final World walled;

    /** Where a standing barrier that has health can be entered. Scent, and the ways of those that smash, go by it. */
    public final World breachable;

    public final List<LiveBarrier> barriers = new ArrayList<>();
    final boolean hasDoors;

    /** Changes when a cell opens or closes, and when zombies take note of damage and repairs. */
    public long penaltyRevision;

    private final FlatGrid bare;
    private final Memo<WalkTable> defenderWalks;

    private final BitSet offLimits;

    /** By a cell's index. It is empty if the room has neither barriers nor boards. */
    private final @Nullable LiveBarrier[] byIndex;

    private final List<LiveBarrier> gates = new ArrayList<>();
    private final List<LiveBarrier> touched = new ArrayList<>();
    private final boolean hasBarriers;

    private final boolean hasDiagonals;
    private @Nullable World forDefenders;
    private long revisions;
    private int breakableStanding;
    private boolean penaltiesAreStale;
    private int nextPenalties;

    /** With no barrier, it takes the walks of zombies and of defenders from tables that a room's sieges share. */
    public Terrain(Scenario scenario, Memo<WalkTable> zombieWalks, Memo<WalkTable> defenderWalks) {
        this.defenderWalks = defenderWalks;
        bare = FlatGrid.of(scenario.grid());
        offLimits = Connectivity.offLimitsOf(scenario);
        for (int number = 0; number < scenario.barriers().size(); number++) {
            Barrier plan = scenario.barriers().get(number);
            for (Cell cell : plan.cells()) {
                barriers.add(new LiveBarrier(number, plan, cell, bare.index(cell), scenario.wave()));
            }
        }

        hasDoors = barriers.stream().anyMatch(barrier -> barrier.door);
        hasBarriers = !barriers.isEmpty();
        hasDiagonals = scenario.get(Settings.MOVES) == 8;
        walled = hasBarriers
                ? World.changing(scenario.grid(), new BitSet(), hasDiagonals)
                : World.fixed(scenario.grid(), new BitSet(), hasDiagonals).sharing(zombieWalks);
        breachable = hasBarriers ? World.changing(scenario.grid(), new BitSet(), hasDiagonals) : walled;
        forDefenders = hasBarriers ? World.changing(scenario.grid(), offLimits, hasDiagonals) : null;
        for (LiveBarrier barrier : barriers) {

            lay(barrier);
            breakableStanding += barrier.fullHealth > 0 && barrier.stands() ? 1 : 0;
            if (barrier.opensAtWave > 0 && !barrier.gone) {
                gates.add(barrier);
            }
        }
        scenario.entrances().stream()
                .filter(entrance -> entrance.get(Entrance.BOARDS) > 0)
                .forEach(this::board);
        byIndex = new LiveBarrier[barriers.isEmpty() ? 0 : bare.indexCount()];
        barriers.forEach(barrier -> byIndex[barrier.index] = barrier);
    }

    private void board(Entrance entrance) {
        entrance.cells().forEach(cell -> barriers.add(LiveBarrier.boardsOf(entrance, cell, bare.index(cell))));
    }

    /** Returns whether anything but boards may stand in the way. */
    public boolean hasBarriers() {
        return hasBarriers;
    }

    /** Returns the boards on an entrance's cell, while they stand. */
    public @Nullable LiveBarrier boardsOn(int index) {
        LiveBarrier boards = barrierAt(index);
        return boards != null && boards.isBoards() && boards.stands() ? boards : null;
    }

    /** Returns the map as defenders walk it: through doors, and onto nothing that is off limits. */
    public World forDefenders() {
        if (forDefenders == null) {
            forDefenders = World.fixed(bare.source(), offLimits, hasDiagonals).sharing(defenderWalks);
        }
        return forDefenders;
    }

    /** Returns the map as one kind finds its way on it. A barrier costs what its health did when that was last noted. */
    public FlatGrid costedFor(LiveKind kind) {
        if (kind.smash == 0 || !hasBarriers) {
            return walled.flat();
        }
        return breachable
                .flat()
                .withPenalties(index -> kind.penalty(Objects.requireNonNull(barrierAt(index)).knownHealth));
    }

    /**
     * Notes how much each barrier's cell is in the way, in an array with a place for each.
     *
     * @param eased gets the index of each that is less so than the array had it
     * @return whether none is more so
     */
    public boolean noteHindrances(int[] hindrances, IntList eased) {
        boolean isNoneWorse = true;
        for (int number = 0; number < hindrances.length; number++) {
            LiveBarrier barrier = barriers.get(number);
            int now = barrier.isBoards() || !barrier.stands()
                    ? 0
                    : barrier.fullHealth == 0 ? Integer.MAX_VALUE : barrier.knownHealth;
            if (now < hindrances[number]) {
                eased.add(barrier.index);
            }
            isNoneWorse &= now <= hindrances[number];
            hindrances[number] = now;
        }
        return isNoneWorse;
    }

    public boolean hasBreakable() {
        return breakableStanding > 0;
    }

    public boolean isOffLimits(int index) {
        return offLimits.get(index);
    }

    public @Nullable LiveBarrier barrierAt(int index) {
        return index < byIndex.length ? byIndex[index] : null;
    }

    /** Returns a bit for each move from a cell that would strike a barrier. */
    public int blowsFrom(int index) {
        return breachable.flat().movesAt(index) & ~walled.flat().movesAt(index);
    }

    public void restart() {
        for (LiveBarrier barrier : touched) {
            barrier.reset();
            layIfChanged(barrier);
        }
        touched.clear();
        if (hasBarriers) {
            List.of(walled, breachable, forDefenders()).forEach(World::markAsStart);
        }
        penaltyRevision = 0;
        penaltiesAreStale = false;
        nextPenalties = 0;
    }

    public void copyFrom(Terrain other) {
        other.touched.forEach(theirs -> touch(Objects.requireNonNull(barrierAt(theirs.index))));
        for (LiveBarrier barrier : touched) {
            barrier.copyFrom(Objects.requireNonNull(other.barrierAt(barrier.index)));
            layIfChanged(barrier);
        }
        penaltyRevision = touched.isEmpty() ? 0 : ++revisions;
        penaltiesAreStale = other.penaltiesAreStale;
        nextPenalties = other.nextPenalties;
    }

    /** Returns whether zombies have taken note of all damage and repairs. */
    public boolean isSettled() {
        return !penaltiesAreStale;
    }

    public void beginTick(int tick) {
        if (penaltiesAreStale && tick >= nextPenalties) {
            notePenalties();
            nextPenalties = tick + TICKS_BETWEEN_PENALTIES;
        }
    }

    /** Opens the wave's gates, and lets every cell regain its health once more. */
    public void beginWave(int wave, Chronicle chronicle) {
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
            notePenalties();
        }
    }

    public void setHealth(LiveBarrier barrier, int health) {
        touch(barrier);
        barrier.health = health;
        penaltiesAreStale |= !barrier.isBoards();
        if (layIfChanged(barrier)) {
            notePenalties();
        }
    }

    private void touch(LiveBarrier barrier) {
        if (!barrier.touched) {
            barrier.touched = true;
            touched.add(barrier);
        }
    }

    private void notePenalties() {
        touched.forEach(barrier -> barrier.knownHealth = barrier.health);
        penaltyRevision = ++revisions;
        penaltiesAreStale = false;
    }

    private boolean layIfChanged(LiveBarrier barrier) {
        if (barrier.isBoards() || barrier.stands() != walled.flat().isWalkableAt(barrier.index)) {
            return false;
        }
        lay(barrier);
        if (barrier.fullHealth > 0) {
            breakableStanding += barrier.stands() ? 1 : -1;
        }

        return true;
    }

    private void lay(LiveBarrier barrier) {

        boolean stands = barrier.stands();
        World.Access plain = stands ? World.Access.SHUT : World.Access.OPEN;
        walled.setBarrier(barrier.index, plain, barrier.seeThrough);
        breachable.setBarrier(
                barrier.index, stands && barrier.fullHealth > 0 ? World.Access.BREAKABLE : plain, barrier.seeThrough);
        forDefenders()
                .setBarrier(
                        barrier.index,
                        barrier.window ? World.Access.SHUT : stands && barrier.door ? World.Access.DOOR : plain,
                        barrier.seeThrough);
    }
}
