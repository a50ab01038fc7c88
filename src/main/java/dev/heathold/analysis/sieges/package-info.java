/**
 * Plays a room as it stands: a batch of sieges, or a tournament of tactics on the same seeds.
 */
@NullMarked
package dev.heathold.analysis.sieges;

import org.jspecify.annotations.NullMarked;
