/** The editor: pointer, tool, edit, edited room, recompute, model, view. Only this package and the view use JavaFX. */
@Internal
@NullMarked
package dev.heathold.editor;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
