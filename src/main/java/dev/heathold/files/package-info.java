/**
 * The way between files and scenarios. A file's format is told by its content, opening one never runs code, and
 * saving one either works whole or changes nothing.
 */
@NullMarked
package dev.heathold.files;

import org.jspecify.annotations.NullMarked;
