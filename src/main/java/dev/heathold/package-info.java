/**
 * Heathold: danger maps, ranked hold positions and simulated sieges. {@code Main} joins the command line to the
 * editor, which don't know each other.
 */
@NullMarked
package dev.heathold;

import org.jspecify.annotations.NullMarked;
