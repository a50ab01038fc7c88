/**
 * The kernels of diffusion: each step gives a cell a share of its neighbours' heat, and walls are cold. A danger map
 * steps until it settles, and a scent steps as the game runs.
 */
@NullMarked
package dev.heathold.heat.diffusion;

import org.jspecify.annotations.NullMarked;
