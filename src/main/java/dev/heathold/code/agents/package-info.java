/**
 * A siege as a learning agent meets it: a fixed block of numbers to look at, and a short list of numbered actions. The
 * learning environment and a trained policy in a tournament both go through here, so they see and do the same.
 */
@NullMarked
package dev.heathold.code.agents;

import org.jspecify.annotations.NullMarked;
