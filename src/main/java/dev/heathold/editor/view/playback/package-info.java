/**
 * The player under the maps, and the choice of who plays.
 */
@NullMarked
package dev.heathold.editor.view.playback;

import org.jspecify.annotations.NullMarked;
