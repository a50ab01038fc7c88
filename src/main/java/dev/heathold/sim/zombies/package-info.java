/**
 * The zombies' turn. Each picks a step by its chase, which goes straight, by the shortest walk or up the scent, and
 * then bites, strikes a barrier or moves.
 */
@NullMarked
package dev.heathold.sim.zombies;

import org.jspecify.annotations.NullMarked;
