/** The commands that say where to stand: a list of single cells, a list of camps, or one team. {@code places} has their searches. */
@NullMarked
package dev.heathold.analysis.rank;

import org.jspecify.annotations.NullMarked;
