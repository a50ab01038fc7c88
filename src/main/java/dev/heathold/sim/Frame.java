package dev.heathold.sim;

import dev.heathold.grid.Cell;
import java.util.List;

/**
 * A run between two ticks, for a viewer.
 *
 * @param ticks how many have been played
 * @param waves how many have begun
 * @param kills zombies killed so far
 * @param defenders those still standing
 * @param zombies those on the map, oldest first
 * @param events what happened in the last tick, in order
 */
public record Frame(int ticks, int waves, int kills, List<Body> defenders, List<Body> zombies, List<Event> events) {
    /**
     * A defender or a zombie.
     *
     * @param id its number in events
     * @param at where it stands
     * @param health from 1 up
     * @param fullHealth what it began with
     */
    public record Body(int id, Cell at, int health, int fullHealth) {}

    /** Copies the lists. */
    public Frame {
        defenders = List.copyOf(defenders);
        zombies = List.copyOf(zombies);
        events = List.copyOf(events);
    }
}
