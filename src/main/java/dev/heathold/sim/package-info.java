/** The siege: waves of zombies against a team of defenders, a tick at a time or in batches. */
@NullMarked
package dev.heathold.sim;

import org.jspecify.annotations.NullMarked;
