/** The command line. Its commands and flags are stable; its classes are not. */
@Internal
@NullMarked
package dev.heathold.cli;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
