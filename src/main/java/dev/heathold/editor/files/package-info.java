/**
 * The room's file: opening, importing, saving and recovering it, and following a level that another tool edits.
 */
@NullMarked
package dev.heathold.editor.files;

import org.jspecify.annotations.NullMarked;
