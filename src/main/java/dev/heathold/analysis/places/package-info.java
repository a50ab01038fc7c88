/**
 * Where to stand, decided by sieges within a fixed budget of work. The score says what is worth testing. One search
 * ranks single cells, and one places a team, for every command that needs either.
 */
@NullMarked
package dev.heathold.analysis.places;

import org.jspecify.annotations.NullMarked;
