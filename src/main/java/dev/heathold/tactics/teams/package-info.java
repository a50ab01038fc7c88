/**
 * Chooses a team's cells together. The best cells one by one may each face a door alone, where a huddle pools its
 * fire.
 */
@NullMarked
package dev.heathold.tactics.teams;

import org.jspecify.annotations.NullMarked;
