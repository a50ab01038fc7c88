/**
 * Says why a cell scores as it does: each criterion's part, and the threat from each entrance.
 */
@NullMarked
package dev.heathold.analysis.explain;

import org.jspecify.annotations.NullMarked;
