/**
 * Lists the best positions to hold, by their score or by racing the most promising in sieges.
 */
@NullMarked
package dev.heathold.analysis.rank;

import org.jspecify.annotations.NullMarked;
