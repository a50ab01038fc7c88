/**
 * What the maps show: the room and the one pinned as before, each pane's layer, and the ranking and warnings that
 * follow each edit.
 */
@NullMarked
package dev.heathold.editor.map;

import org.jspecify.annotations.NullMarked;
