/** Keeps a room in step with the level that it was imported from. */
@NullMarked
package dev.heathold.files.link;

import org.jspecify.annotations.NullMarked;
