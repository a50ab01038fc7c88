/**
 * The one world that changes: terrain, barriers, bodies, walks and sight. A siege, its bots and a user's game all
 * stand on it. Each change raises a revision, by which cached walks and sight know that they are out of date.
 */
@NullMarked
package dev.heathold.grid.world;

import org.jspecify.annotations.NullMarked;
