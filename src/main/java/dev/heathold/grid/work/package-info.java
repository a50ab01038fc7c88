/**
 * How work is shared and remembered: a pool of threads whose results never depend on their number, and stages that
 * are worked out once, when first asked for.
 */
@NullMarked
package dev.heathold.grid.work;

import org.jspecify.annotations.NullMarked;
