/**
 * JSON as a tree whose values know their lines, so that an error can name its place. Jackson does the parsing and the
 * printing.
 */
@NullMarked
package dev.heathold.files.json;

import org.jspecify.annotations.NullMarked;
