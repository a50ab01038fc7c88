package dev.heathold.bots;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.scenario.Setting;
import org.jspecify.annotations.Nullable;

/** A defender as it is now. It follows the run, so copy what you want to remember. */
public interface DefenderView {
    /** Returns its place in the scenario's list, from 0. */
    int id();

    /** Returns where it is. */
    Cell at();

    /** Returns whether its team-mates follow it: it is set to lead, or a person steers it. */
    boolean leads();

    /** Returns the way that it last tried to go, even if a body stopped it, or null if it stood. */
    @Nullable
    Direction heading();

    /** Returns where it started. */
    Cell post();

    /** Returns its health, which is 0 while it is downed. */
    int health();

    /** Returns the health that it began with. */
    int fullHealth();

    /** Returns whether it lies waiting to be revived. */
    boolean isDowned();

    /** Returns the ticks until it falls for good, if it is downed, and else 0. */
    int bleedsOutIn();

    /** Returns the shots left in its magazine, which is 0 while it refills, and with no magazine. */
    int shots();

    /** Returns the shots that it carries beside its magazine, or {@link Integer#MAX_VALUE} if they are endless. */
    int reserve();

    /** Returns the share that it has of all the shots that it can carry, which is 1 if they are endless. */
    double ammoLeft();

    /** Returns whether its magazine is being refilled. */
    boolean isRefilling();

    /** Returns the ticks until it can fire: 0 if it can in this one. */
    int readyIn();

    /** Returns the walk, in cells, that it has earned and not yet spent. It earns its speed before it acts. */
    double stride();

    /** Returns how far its shots carry, in cells. */
    double range();

    /** Returns the cells of floor that it walks in a tick. */
    double speed();

    /** Returns any setting as it holds for this one, such as {@code Settings.DEFENDER_DAMAGE}. */
    <T> T get(Setting<T> setting);
}
