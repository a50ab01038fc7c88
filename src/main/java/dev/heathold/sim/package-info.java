/**
 * A siege sends waves of zombies against a team, a tick at a time. It follows from its scenario and its seed alone. A
 * batch is many seeds, and each figure from one comes with its interval.
 */
@NullMarked
package dev.heathold.sim;

import org.jspecify.annotations.NullMarked;
