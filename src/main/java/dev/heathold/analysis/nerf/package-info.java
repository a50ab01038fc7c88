/**
 * Finds the few small edits that most weaken a room's best spot, and where players would go then.
 */
@NullMarked
package dev.heathold.analysis.nerf;

import org.jspecify.annotations.NullMarked;
