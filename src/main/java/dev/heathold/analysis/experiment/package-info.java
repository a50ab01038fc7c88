/**
 * An experiment is a question that a person can put to a room. It declares its parameters once and answers with a
 * result, and from that alone it has a command, a place in the editor and every format.
 */
@NullMarked
package dev.heathold.analysis.experiment;

import org.jspecify.annotations.NullMarked;
