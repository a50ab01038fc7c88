/**
 * The state of one siege: who stands where, with what health, behind which barriers. The turns in the packages beside
 * this one change it.
 */
@NullMarked
package dev.heathold.sim.field;

import org.jspecify.annotations.NullMarked;
