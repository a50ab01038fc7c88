/**
 * Finds the cells to build on that help a team most. Layouts such as funnels and cuts race against single cells, and
 * no entrance is ever cut off.
 */
@NullMarked
package dev.heathold.analysis.fortify;

import org.jspecify.annotations.NullMarked;
