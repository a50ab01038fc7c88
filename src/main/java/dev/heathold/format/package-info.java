/** What all reading and writing of files needs: encodings, errors, safe text and the atomic save. */
@Internal
@NullMarked
package dev.heathold.format;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
