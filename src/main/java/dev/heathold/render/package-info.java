/** Colour scales, markers and legends, shared by the editor and the exported pictures. */
@Internal
@NullMarked
package dev.heathold.render;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
