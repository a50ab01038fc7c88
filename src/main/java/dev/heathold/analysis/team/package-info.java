/**
 * Places a team by the score, and improves it by racing small moves in sieges.
 */
@NullMarked
package dev.heathold.analysis.team;

import org.jspecify.annotations.NullMarked;
