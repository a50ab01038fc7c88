/** Reads a game's own logs: their rows, which column is what, and how their positions lie on the map. */
@NullMarked
package dev.heathold.files.logs;

import org.jspecify.annotations.NullMarked;
