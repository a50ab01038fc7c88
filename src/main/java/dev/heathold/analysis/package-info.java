/**
 * The questions that can be put to a room, as a program calls them: its layers and warnings, and what sieges make of
 * its positions. Each type here is the front of a feature whose work is in a package under this one.
 */
@NullMarked
package dev.heathold.analysis;

import org.jspecify.annotations.NullMarked;
