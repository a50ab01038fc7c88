/**
 * A scenario is a room with its entrances, its defenders and its rules. It is immutable and always valid, so an edit
 * is a function from one to another. Each setting is declared once, and its key in a file, its flag and its control
 * follow.
 */
@NullMarked
package dev.heathold.scenario;

import org.jspecify.annotations.NullMarked;
