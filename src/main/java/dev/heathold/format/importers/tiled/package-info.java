/** Maps from the Tiled editor, in XML and JSON. */
@Internal
@NullMarked
package dev.heathold.format.importers.tiled;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
