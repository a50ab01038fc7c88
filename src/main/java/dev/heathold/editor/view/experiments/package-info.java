/**
 * Any experiment's form, made from its declaration, and any result's card.
 */
@NullMarked
package dev.heathold.editor.view.experiments;

import org.jspecify.annotations.NullMarked;
