package dev.heathold.editor.tools;

import dev.heathold.grid.Cell;

/**
 * Where and how a drag starts.
 *
 * @param erasing whether it is with the right button
 * @param joining whether Shift is held, for a line from where the last stroke ended
 */
public record Press(Cell cell, boolean erasing, boolean joining) {}
