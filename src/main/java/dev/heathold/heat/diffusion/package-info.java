/**
 * The kernels of diffusion: each step gives a cell a share of its neighbours' heat, and walls are cold. A danger map
 * takes a set number of steps, and a scent steps as the game runs.
 */
@NullMarked
package dev.heathold.heat.diffusion;

import org.jspecify.annotations.NullMarked;
