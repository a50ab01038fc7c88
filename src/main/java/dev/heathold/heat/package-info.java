/**
 * Heat stands for danger: it spreads from each entrance, and leaves a narrow space less easily than an open one. Here
 * are the four models that turn entrances into danger maps, and the scent by which monsters hunt.
 */
@NullMarked
package dev.heathold.heat;

import org.jspecify.annotations.NullMarked;
