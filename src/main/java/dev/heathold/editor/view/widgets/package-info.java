/**
 * The small controls that every view is made of.
 */
@NullMarked
package dev.heathold.editor.view.widgets;

import org.jspecify.annotations.NullMarked;
