package dev.heathold.sim.runs;

import java.util.List;

/**
 * What happened in one run, beyond how it ended.
 *
 * @param waves each that began, in order
 * @param healthLeft the share of the team's health at the end; 0 if the run was lost
 * @param bites those that hit, by the biter's entrance
 * @param passed how many zombies went through each watched place
 * @param queued the most that were held up before each at once
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
public record Trace(
        SiegePool.Played played, List<Wave> waves, double healthLeft, int[] bites, int[] passed, int[] queued) {
    /**
     * One wave, from its start to the next one's or to the run's end.
     *
     * @param alive the share of the team that hadn't fallen by then; 0 if the run was lost
     */
    public record Wave(double alive, long healthLost, int mostZombies) {}
}
