/**
 * Tests the score against sieges. A trial measures how well it predicts survival, and a calibration fits its weights
 * to a game's rules.
 */
@NullMarked
package dev.heathold.analysis.trial;

import org.jspecify.annotations.NullMarked;
