/**
 * The dialogs that open, import and size a room.
 */
@NullMarked
package dev.heathold.editor.view.files;

import org.jspecify.annotations.NullMarked;
