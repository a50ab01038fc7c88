/**
 * Plays one siege back and forth. No frame is kept: going back is playing it again from its seed.
 */
@NullMarked
package dev.heathold.editor.playback;

import org.jspecify.annotations.NullMarked;
