/**
 * The editor's window, in JavaFX. It draws the models and passes on what a person does. Each feature's views are in
 * the package of its name.
 */
@NullMarked
package dev.heathold.editor.view;

import org.jspecify.annotations.NullMarked;
