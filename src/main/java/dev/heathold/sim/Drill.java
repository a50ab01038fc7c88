package dev.heathold.sim;

/** How one defender decides between standing to shoot and moving. */
@FunctionalInterface
interface Drill {
    /** Stand and shoot. */
    int STAND = -1;

    /** On its way, but blocked: it neither moves nor shoots. */
    int PAUSE = -2;

    Drill HOLD = guard -> STAND;

    /** Returns a free move, {@link #STAND} or {@link #PAUSE}. It is asked once a tick. */
    int choose(Guard guard);
}
