/**
 * The defenders' turn. Each has an order from its bot, which is checked and then carried out: a shot, a step, a
 * repair or a revival.
 */
@NullMarked
package dev.heathold.sim.defenders;

import org.jspecify.annotations.NullMarked;
