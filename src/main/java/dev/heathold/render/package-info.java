/**
 * Draws maps, sieges and charts through a {@code Pen}. A picture, a web page and the editor each supply one, so all
 * three look alike.
 */
@NullMarked
package dev.heathold.render;

import org.jspecify.annotations.NullMarked;
