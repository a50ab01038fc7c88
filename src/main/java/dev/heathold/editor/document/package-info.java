/** The room being edited: its history, the edits that change it, and what keeps it safe on disk. */
@NullMarked
package dev.heathold.editor.document;

import org.jspecify.annotations.NullMarked;
