/** The questions that can be asked of a room: its layers and warnings, and what simulation makes of its positions. */
@NullMarked
package dev.heathold.analysis;

import org.jspecify.annotations.NullMarked;
