/** The models that turn entrances into danger maps. */
@NullMarked
package dev.heathold.heat;

import org.jspecify.annotations.NullMarked;
