/** A room with its entrances, defenders and settings: immutable, and always valid. */
@NullMarked
package dev.heathold.scenario;

import org.jspecify.annotations.NullMarked;
