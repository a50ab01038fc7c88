/**
 * The panes: a layer's cells, the marks over them, and the pointer that turns into cells for a tool.
 */
@NullMarked
package dev.heathold.editor.view.map;

import org.jspecify.annotations.NullMarked;
