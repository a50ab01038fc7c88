package dev.heathold.sim;

import dev.heathold.grid.Cell;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One finished run.
 *
 * @param seed what replays it
 * @param outcome how it ended
 * @param held the mean of the defenders' lifetimes, in ticks. It measures a position only in an endless siege
 * @param ticks how many were played
 * @param kills zombies killed
 * @param firstBite the first tick at which a zombie tried a bite, hit or miss
 * @param breach the first defender's fall
 */
public record Result(
        long seed, Outcome outcome, double held, int ticks, int kills, OptionalInt firstBite, Optional<Breach> breach) {
    /**
     * Where the line first broke.
     *
     * @param tick when, from 0
     * @param defender who fell, from 0 in the scenario's order
     * @param at where it stood
     * @param entrance where the zombie with the last bite came in, from 0 in the scenario's order
     */
    public record Breach(int tick, int defender, Cell at, int entrance) {}
}
