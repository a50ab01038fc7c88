/** What makes a cell good to hold: criteria, scores and the ranking. */
@NullMarked
package dev.heathold.tactics;

import org.jspecify.annotations.NullMarked;
