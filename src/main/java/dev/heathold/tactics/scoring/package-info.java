/**
 * The criteria, and the stages that they read: the walk from each entrance, the streams of zombies and the lanes of
 * fire. {@code Survey} declares the stages, and keeps each for as long as its inputs stay the same.
 */
@NullMarked
package dev.heathold.tactics.scoring;

import org.jspecify.annotations.NullMarked;
