/**
 * What all reading and writing needs: a limit on size, text that stays text wherever it is shown, and the atomic
 * save.
 */
@NullMarked
package dev.heathold.files.io;

import org.jspecify.annotations.NullMarked;
