/**
 * The command line. An experiment's command follows from its declaration, and only the few others are written out
 * here. Its commands and flags are stable; its classes are not.
 */
@NullMarked
package dev.heathold.cli;

import org.jspecify.annotations.NullMarked;
