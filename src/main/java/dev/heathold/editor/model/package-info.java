/** What the editor shows and does, without knowing how it is drawn. */
@Internal
@NullMarked
package dev.heathold.editor.model;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
