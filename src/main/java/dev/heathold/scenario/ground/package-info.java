/**
 * Which cells are joined to which, and from which wave. That decides where players can stand and how zombies get to
 * them.
 */
@NullMarked
package dev.heathold.scenario.ground;

import org.jspecify.annotations.NullMarked;
