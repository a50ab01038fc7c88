package dev.heathold.bots;

import dev.heathold.scenario.Choice;

/** What an {@link Order} tells a defender to do. Later releases may add more. */
public enum Action implements Choice {
    /** Stay, and shoot the nearest zombie. */
    STAND,
    /** Make one move, firing as it goes if it can. */
    MOVE,
    /** Make the next move of the shortest walk to a cell; once there, stand. */
    GO_TO,
    /** Stay, and shoot one zombie. */
    SHOOT,
    /** Stay, and start to refill the magazine. */
    REFILL,
    /** Work on a barrier's cell that is straight beside it. */
    REPAIR,
    /** Work on a downed team-mate that is a move away. */
    REVIVE;

    @Override
    public String key() {
        return this == GO_TO ? "goTo" : Choice.super.key();
    }
}
