package dev.heathold.sim;

/** How one defender decides between standing to shoot, moving and working. */
@FunctionalInterface
interface TacticRule {
    /** Stand and shoot. */
    int STAND = -1;

    /** On its way, but blocked. */
    int PAUSE = -2;

    /** It has spent the tick on a repair or a revival. */
    int WORKED = -3;

    TacticRule HOLD = defender -> STAND;

    /** Returns a free move, or one of the above. It is asked once a tick. */
    int choose(LiveDefender defender);
}
