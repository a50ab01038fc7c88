/** The lessons: what each says, what it lets a person try, and how it measures what came of that. */
@Internal
@NullMarked
package dev.heathold.editor.lessons;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
