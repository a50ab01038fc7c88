/** The tools. Each gets cells, not mouse events, and answers with an edit. */
@NullMarked
package dev.heathold.editor.tools;

import org.jspecify.annotations.NullMarked;
