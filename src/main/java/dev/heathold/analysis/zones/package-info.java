/**
 * Cuts a level into zones at its doorways, and names them.
 */
@NullMarked
package dev.heathold.analysis.zones;

import org.jspecify.annotations.NullMarked;
