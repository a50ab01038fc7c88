/**
 * The built-in tactics, each a bot, and the two bots that follow a route or a person's keys. They see nothing that a
 * user's bot can't.
 */
@NullMarked
package dev.heathold.bots.tactics;

import org.jspecify.annotations.NullMarked;
