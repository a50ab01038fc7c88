/**
 * Runs any experiment of the catalogue in the background, keeps its result as a card, and exports it.
 */
@NullMarked
package dev.heathold.editor.experiments;

import org.jspecify.annotations.NullMarked;
