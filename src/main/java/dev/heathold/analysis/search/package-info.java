/**
 * What every search shares: its seeds, a contest in which entrants play the same ones, and a race that drops the
 * worse half each round. A winner is then measured on fresh seeds, since it was picked partly by luck.
 */
@NullMarked
package dev.heathold.analysis.search;

import org.jspecify.annotations.NullMarked;
