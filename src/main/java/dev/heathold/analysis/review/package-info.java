/**
 * Answers a designer's questions of a level: how it ramps, where players will camp, where it jams and which door is
 * the killer.
 */
@NullMarked
package dev.heathold.analysis.review;

import org.jspecify.annotations.NullMarked;
