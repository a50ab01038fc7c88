/**
 * The order of a tick, and the end of a run. {@code Run} calls the waves, the bots and the two turns, and a siege
 * that would never end is called off here.
 */
@NullMarked
package dev.heathold.sim.tick;

import org.jspecify.annotations.NullMarked;
