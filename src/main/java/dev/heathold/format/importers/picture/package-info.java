/** Floor plans in PNG. */
@Internal
@NullMarked
package dev.heathold.format.importers.picture;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
