/**
 * An importer turns another tool's level into a scenario. Each format has a package under this one, and {@code
 * MapReader} lists them. They all draw on a {@code Sketch}, which sorts out what is wall, entrance and barrier.
 */
@NullMarked
package dev.heathold.files.importers;

import org.jspecify.annotations.NullMarked;
