/**
 * Cuts a level into zones at its doorways, names them, and finds the best camp in each.
 */
@NullMarked
package dev.heathold.analysis.zones;

import org.jspecify.annotations.NullMarked;
