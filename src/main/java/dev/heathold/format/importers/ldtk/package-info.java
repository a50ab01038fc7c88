/** Projects and levels from the LDtk editor. */
@Internal
@NullMarked
package dev.heathold.format.importers.ldtk;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
