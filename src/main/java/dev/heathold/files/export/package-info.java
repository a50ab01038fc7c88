/** Writes copies of a user's own levels with results added. The text is spliced, so that all else stays as it was. */
@NullMarked
package dev.heathold.files.export;

import org.jspecify.annotations.NullMarked;
