package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import java.util.ArrayList;
import java.util.List;

/** The cell that a {@link PositionTest} is measuring, and who asks. It is good only during that call. */
public final class Candidate {
    private final LiveGrid level;
    private final FlatGrid grid;
    private final Flood fromThreats;

    // Those who are near enough to matter to some candidate.
    final List<Cell> nearThreats = new ArrayList<>();
    final List<Cell> nearFriends = new ArrayList<>();

    private List<Cell> threats = List.of();
    private List<Cell> friends = List.of();
    private Cell from = new Cell(0, 0);
    private Cell cell = from;
    private int index;
    private double walk;
    private double range;
    private boolean threatsFlooded;

    // Sight costs the most, so both tests of it share one look at each threat.
    private boolean threatsSighted;
    private int threatsInSight;
    private int exposure;

    Candidate(LiveGrid level) {
        this.level = level;
        grid = level.world.flat();
        fromThreats = new Flood(grid);
    }

    void startQuery(PositionQuery query, Cell asker, List<Cell> allThreats, List<Cell> allFriends) {
        from = asker;
        threats = allThreats;
        friends = allFriends;
        range = query.range;
        threatsFlooded = false;
        // A threat must be twice the walk and the range away before the asker's lead is the whole range everywhere.
        gather(threats, 2 * query.walk + range, nearThreats);
        gather(friends, query.walk + range, nearFriends);
        nearFriends.remove(from);
    }

    private void gather(List<Cell> bodies, double radius, List<Cell> near) {
        near.clear();
        for (int i = 0; i < bodies.size(); i++) {
            Cell body = bodies.get(i);
            grid.checkedIndex(body);
            if (body.squaredDistanceTo(from) <= radius * radius) {
                near.add(body);
            }
        }
    }

    void moveTo(int newIndex, double newWalk) {
        index = newIndex;
        cell = level.cell(grid.columnOf(index), grid.rowOf(index));
        walk = newWalk;
        threatsSighted = false;
    }

    /** Returns the cell being measured. */
    public Cell cell() {
        return cell;
    }

    /** Returns the asker's walk to it, in cells. */
    public double walk() {
        return walk;
    }

    /** Returns where the asker stands. */
    public Cell from() {
        return from;
    }

    /** Returns the threats, as the query was given them. */
    public List<Cell> threats() {
        return threats;
    }

    /** Returns the friends, as the query was given them. */
    public List<Cell> friends() {
        return friends;
    }

    double threatWalk() {
        return threatWalkUpTo(range);
    }

    double lead() {
        return threatWalkUpTo(range + walk) < range + walk ? threatWalkUpTo(range + walk) - walk : range;
    }

    private double threatWalkUpTo(double most) {
        if (!threatsFlooded) {
            threatsFlooded = true;
            fromThreats.clear();
            for (int i = 0; i < nearThreats.size(); i++) {
                fromThreats.addBody(grid.index(nearThreats.get(i)));
            }
        }
        return fromThreats.walkUpTo(index, most);
    }

    double threatsInSight() {
        sightThreats();
        return threatsInSight;
    }

    double exposure() {
        sightThreats();
        return exposure;
    }

    private void sightThreats() {
        if (threatsSighted) {
            return;
        }
        threatsSighted = true;
        threatsInSight = 0;
        exposure = 0;
        for (int i = 0; i < nearThreats.size(); i++) {
            Cell threat = nearThreats.get(i);
            if (grid.sees(cell, threat, range)) {
                threatsInSight++;
                exposure += isCoveredFrom(threat.x() - cell.x(), threat.y() - cell.y()) ? 0 : 1;
            }
        }
    }

    /** A threat is on a side if it is past what stands there, and at most about 63° off it. */
    private boolean isCoveredFrom(int dx, int dy) {
        int across = Math.abs(dx);
        int down = Math.abs(dy);
        return (across > 1 && 2 * across >= down && !grid.isWalkableAt(index + Integer.signum(dx)))
                || (down > 1 && 2 * down >= across && !grid.isWalkableAt(index + Integer.signum(dy) * grid.stride()));
    }

    double friendDistance() {
        double nearest = Double.POSITIVE_INFINITY;
        for (int i = 0; i < nearFriends.size(); i++) {
            nearest = Math.min(nearest, nearFriends.get(i).squaredDistanceTo(cell));
        }
        return Math.min(range, Math.sqrt(nearest));
    }

    double friendsInSight() {
        int seen = 0;
        for (int i = 0; i < nearFriends.size(); i++) {
            seen += grid.sees(cell, nearFriends.get(i), range) ? 1 : 0;
        }
        return seen;
    }

    double openness() {
        return Integer.bitCount(grid.movesAt(index));
    }
}
