package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Setting;

/** A zombie as it is now. It follows the run, so copy what you want to remember. */
public interface ZombieView {
    /** Returns its number: from 0, as they come in. */
    int id();

    /** Returns where it is. */
    Cell at();

    /** Returns its kind's name. */
    String kind();

    /** Returns its health. */
    int health();

    /** Returns the health that it came in with. */
    int fullHealth();

    /** Returns the cells of floor that it walks in a tick. */
    double speed();

    /** Returns the health that it takes in a tick, on average, from a defender that it stays beside. */
    double harm();

    /** Returns whether it stands about, since it has noticed nobody. */
    boolean isIdle();

    /** Returns any setting as it holds for its kind, such as {@code Settings.ZOMBIE_SMASH}. */
    <T> T get(Setting<T> setting);
}
