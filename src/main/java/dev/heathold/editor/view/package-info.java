/** The editor's window, in JavaFX. It draws the model and passes on what a person does, and keeps no state of its own. */
@Internal
@NullMarked
package dev.heathold.editor.view;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
