/**
 * A lesson's card.
 */
@NullMarked
package dev.heathold.editor.view.lessons;

import org.jspecify.annotations.NullMarked;
