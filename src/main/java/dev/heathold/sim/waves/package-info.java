/**
 * Brings zombies in: how many each wave sends, by which entrance, and where they wait while it is crowded.
 */
@NullMarked
package dev.heathold.sim.waves;

import org.jspecify.annotations.NullMarked;
