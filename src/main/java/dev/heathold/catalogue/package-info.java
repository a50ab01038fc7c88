/** The list of experiments, from which the command line and the editor are both made. */
@NullMarked
package dev.heathold.catalogue;

import org.jspecify.annotations.NullMarked;
