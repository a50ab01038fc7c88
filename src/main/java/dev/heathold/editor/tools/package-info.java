/** The tools. Each gets cells, not mouse events, and answers with an edit. */
@Internal
@NullMarked
package dev.heathold.editor.tools;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
