/** What a tactic sees and may order, and the built-in tactics, which use nothing else. */
@NullMarked
package dev.heathold.bots;

import org.jspecify.annotations.NullMarked;
