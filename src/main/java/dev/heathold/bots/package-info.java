/**
 * Whatever controls a defender is a bot: it sees a view of the siege each tick, and answers with orders. This package
 * is all that a user's bot needs.
 */
@NullMarked
package dev.heathold.bots;

import org.jspecify.annotations.NullMarked;
