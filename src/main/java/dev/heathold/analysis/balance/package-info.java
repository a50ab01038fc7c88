/**
 * Varies settings on the same seeds. A sweep plays every value, and a balance searches for the one that hits a
 * target.
 */
@NullMarked
package dev.heathold.analysis.balance;

import org.jspecify.annotations.NullMarked;
