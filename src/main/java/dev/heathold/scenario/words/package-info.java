/**
 * How a scenario's parts are put to a person: entrances' letters, lengths and times in the room's own units, and the
 * nearest spelling of a wrong name.
 */
@NullMarked
package dev.heathold.scenario.words;

import org.jspecify.annotations.NullMarked;
