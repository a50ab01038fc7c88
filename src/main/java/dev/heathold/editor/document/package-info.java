/** The room being edited: its history, the edits that change it, and what keeps it safe on disk. */
@Internal
@NullMarked
package dev.heathold.editor.document;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
