/** The lessons: what each says, what it lets a person try, and how it measures what came of that. */
@NullMarked
package dev.heathold.editor.lessons;

import org.jspecify.annotations.NullMarked;
