package dev.heathold.sim;

import dev.heathold.scenario.Choice;

/** What is counted for each defender. Later releases may add more. */
public enum Tally implements Choice {
    /** Shots fired. */
    SHOTS,
    /** Shots that hit. */
    HITS,
    /** Health taken from zombies, overkill aside. */
    DAMAGE,
    /** Zombies that its hits killed. */
    KILLS,
    /** Health that bites and pools took from it. */
    WOUNDS,
    /** Moves made. */
    MOVES,
    /** Refills begun. */
    REFILLS,
    /** Health that it gave to barriers. */
    REPAIRS,
    /** Team-mates that it raised. */
    REVIVES,
    /** Times that it lost its last health. */
    DOWNS,
    /** Ticks of its lifetime. */
    LIFETIME,
    /** Orders that were passed over. One for nobody that the bot commands counts for its first defender. */
    ILLEGAL
}
