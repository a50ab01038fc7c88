/**
 * A layer is one number for each cell, such as danger or survival. These experiments write one, or set the heat
 * models side by side.
 */
@NullMarked
package dev.heathold.analysis.layers;

import org.jspecify.annotations.NullMarked;
