/** Values that can be watched, and the jobs that fill them off the interface's thread. */
@NullMarked
package dev.heathold.editor.state;

import org.jspecify.annotations.NullMarked;
