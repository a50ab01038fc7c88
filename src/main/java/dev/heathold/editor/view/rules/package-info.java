/**
 * The forms for settings, kinds, roles and waves, and for the pieces on the map.
 */
@NullMarked
package dev.heathold.editor.view.rules;

import org.jspecify.annotations.NullMarked;
