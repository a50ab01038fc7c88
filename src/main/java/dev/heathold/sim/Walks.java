package dev.heathold.sim;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Memory;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** Defenders' shortest walks to cells. They go through doors, and round entrances, on which a defender can't stand. */
final class Walks {
    private static final int MAX_REMEMBERED = 512;
    private static final long REMEMBERED_BYTES = Memory.share(8, 64);

    private static final class Remembered {
        final Flood flood;
        long revision;

        Remembered(FlatGrid grid) {
            flood = new Flood(grid);
        }
    }

    private final Battlefield field;
    private final long capacity;

    /** By goal, the least recently used first. */
    private final Map<Integer, Remembered> floods = new LinkedHashMap<>(16, 0.75f, true);

    Walks(Battlefield field) {
        this.field = field;
        capacity = Math.max(2, Math.min(MAX_REMEMBERED, REMEMBERED_BYTES / Flood.bytesFor(field.grid)));
    }

    /** Returns the next move, {@link TacticRule#PAUSE} if blocked, or {@link TacticRule#STAND} if it is there or can't get there. */
    int toward(int goal, LiveDefender defender) {
        long walk = length(defender.index, goal);
        if (walk == 0 || walk == Flood.UNREACHED) {
            return TacticRule.STAND;
        }
        int move = WaysToDefenders.downhill(
                field.terrain.forDefenders(), floodFrom(goal), defender.index, field.freeMoves(defender));
        return move == Actor.NO_MOVE ? TacticRule.PAUSE : move;
    }

    /** Returns the walk in a flood's units. None ends in a standing barrier, not even in a door. */
    long length(int from, int goal) {
        if (from == goal) {
            return 0;
        }
        return field.grid.isWalkableAt(goal) && field.terrain.forDefenders().isWalkableAt(from)
                ? floodFrom(goal).reach(from)
                : Flood.UNREACHED;
    }

    private Flood floodFrom(int goal) {
        Remembered known = floods.get(goal);
        if (known != null && known.revision == field.terrain.revision) {
            return known.flood;
        } else if (known == null) {
            known = floods.size() < capacity
                    ? new Remembered(field.terrain.forDefenders())
                    : Objects.requireNonNull(
                            floods.remove(floods.keySet().iterator().next()));
            floods.put(goal, known);
        }
        known.revision = field.terrain.revision;
        known.flood.clear();
        known.flood.addSource(goal);
        return known.flood;
    }
}
