package dev.heathold.game;

import dev.heathold.grid.CellValues;
import java.util.function.ToDoubleFunction;

/**
 * One thing that a {@link PositionQuery} measures about a cell. The built-in tests notice threats and friends only
 * within the query's range.
 *
 * @param name what a spot's reasons call it
 * @param measure gives a cell's value. NaN rules the cell out
 */
public record PositionTest(String name, ToDoubleFunction<Candidate> measure) {
    /** The asker's walk to the cell. */
    public static final PositionTest WALK = new PositionTest("walk", Candidate::walk);

    /** The nearest threat's walk to the cell, up to the range. */
    public static final PositionTest THREAT_WALK = new PositionTest("threat's walk", Candidate::threatWalk);

    /** The nearest threat's walk less the asker's: above 0 if the asker gets there first. Up to the range. */
    public static final PositionTest LEAD = new PositionTest("lead", Candidate::lead);

    /** How many threats see the cell, and are seen from it. */
    public static final PositionTest THREATS_IN_SIGHT = new PositionTest("threats in sight", Candidate::threatsInSight);

    /** How many threats see the cell with no cover or wall next to it on their side. */
    public static final PositionTest EXPOSURE = new PositionTest("exposure", Candidate::exposure);

    /** The straight line to the nearest friend, up to the range. */
    public static final PositionTest FRIEND_DISTANCE = new PositionTest("friend's distance", Candidate::friendDistance);

    /** How many friends see the cell. */
    public static final PositionTest FRIENDS_IN_SIGHT = new PositionTest("friends in sight", Candidate::friendsInSight);

    /** The number of legal moves from the cell, 0 to 8. */
    public static final PositionTest OPENNESS = new PositionTest("openness", Candidate::openness);

    /** Makes a test that reads a danger map, a scent, a field or any other values. */
    public static PositionTest reading(String name, CellValues values) {
        return new PositionTest(
                name,
                candidate -> values.get(candidate.cell().x(), candidate.cell().y()));
    }
}
