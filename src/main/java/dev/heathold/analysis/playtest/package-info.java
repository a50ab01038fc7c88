/** Lays a game's own logs over the sieges: how far the two agree, where they don't, and which numbers of the rules would bring them nearer. */
@NullMarked
package dev.heathold.analysis.playtest;

import org.jspecify.annotations.NullMarked;
