package dev.heathold.sim.tick;

import dev.heathold.sim.field.Battlefield;

/**
 * Counts the work that a run takes, in zombie-ticks, by which a search keeps to its budget. Unlike a time, it is the
 * same on every machine. The weights are from profiles, and good to a factor of two.
 */
final class Effort {
    private static final long DEFENDER = 5;
    private static final long ORDER = 150;
    private static final long MESSAGE = 5000;

    /** So many cells of a flood, or of a tick's scent, cost as much as a zombie. */
    private static final int FLOODED_CELLS = 3;

    private static final int SCENTED_CELLS = 3;

    long spent;
    private long floodedAt;
    private boolean sendsMessages;

    void restart(boolean hasRemoteBot) {
        spent = 0;
        floodedAt = -1;
        sendsMessages = hasRemoteBot;
    }

    /** Counts up to so many ticks in which a team only waits, and returns how many that was. It never passes a limit. */
    long countWaiting(long ticks, int defenders, long limit) {
        long counted = Math.max(0, Math.min(ticks, (limit - spent) / (DEFENDER * defenders)));
        spent += counted * DEFENDER * defenders;
        return counted;
    }

    /** Counts a tick, in which so many zombies only stood in a queue. */
    void count(Battlefield field, int queued, boolean hasBots, boolean hasScent) {
        long ways = field.formation + field.terrain.penaltyRevision;
        spent += field.zombies.size()
                - 3L * queued / 4
                + (hasBots ? ORDER : DEFENDER) * field.defenders.size()
                + (hasScent ? field.grid.indexCount() / SCENTED_CELLS : 0)
                + (ways == floodedAt ? 0 : field.grid.indexCount() / FLOODED_CELLS)
                + (sendsMessages ? MESSAGE : 0);
        floodedAt = ways;
    }
}
