/** The parts of a scenario that have settings of their own, in one table. */
@NullMarked
package dev.heathold.scenario.parts;

import org.jspecify.annotations.NullMarked;
