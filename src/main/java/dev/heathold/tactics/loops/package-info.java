/** Finds the closed ways that a player can run with a horde behind, for the {@code train} tactic and for the review. */
@NullMarked
package dev.heathold.tactics.loops;

import org.jspecify.annotations.NullMarked;
