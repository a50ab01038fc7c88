/**
 * The game's rules as a person edits them: their names in plain words, rule sets, and what each wave brings.
 */
@NullMarked
package dev.heathold.editor.rules;

import org.jspecify.annotations.NullMarked;
