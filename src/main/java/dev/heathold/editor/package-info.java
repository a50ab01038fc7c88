/**
 * The editor's work flows one way: pointer, tool, edit, edited room, recompute, model, view. A {@code Workspace}
 * holds one window's models, none of which knows its view.
 */
@NullMarked
package dev.heathold.editor;

import org.jspecify.annotations.NullMarked;
