/** Values that can be watched, and the jobs that fill them off the interface's thread. */
@Internal
@NullMarked
package dev.heathold.editor.state;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
