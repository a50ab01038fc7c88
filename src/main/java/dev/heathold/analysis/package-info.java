/** What both front ends ask of a room: its layers, comparisons, explanations and warnings. */
@Internal
@NullMarked
package dev.heathold.analysis;

import dev.heathold.grid.Internal;
import org.jspecify.annotations.NullMarked;
