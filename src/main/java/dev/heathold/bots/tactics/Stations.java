package dev.heathold.bots.tactics;

import dev.heathold.bots.DefenderView;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Where a leader's companions stand: on its flanks and at its back, in its sight, and in no doorway. */
final class Stations {
    /** Each station's bearing from the way that the leader faces, in degrees. A larger team goes round again, farther out. */
    private static final int[] BEARINGS = {180, 100, -100, 50, -50, 140, -140};

    private static final double[] AHEAD = IntStream.of(BEARINGS)
            .mapToDouble(angle -> StrictMath.cos(StrictMath.toRadians(angle)))
            .toArray();
    private static final double[] ASIDE = IntStream.of(BEARINGS)
            .mapToDouble(angle -> StrictMath.sin(StrictMath.toRadians(angle)))
            .toArray();

    private static final double RADIUS = 2;
    private static final int REACH = 4;

    /** The leader's way is kept clear for this walk. */
    private static final double CLEARED = 3.5;

    // What a cell costs, in cells from where the station would be in the open.
    private static final double FOR_A_DOORWAY = 3;
    private static final double FOR_A_THRESHOLD = 1.5;
    private static final double FOR_NO_SIGHT = 1.5;
    private static final double FOR_THE_FRONT = 2;
    private static final double PER_CELL_OF_WALK = 0.2;

    private final Situation now;
    private @Nullable Cell anchor;

    /** The cell that the leader is making for, while it walks. */
    private @Nullable Cell next;

    /** The way that it faces, which turns by degrees so that a zigzag doesn't swing the team about. */
    private double facingX = 0;

    private double facingY = -1;
    private int tick = -1;

    /** By defender's id. */
    private @Nullable Cell[] cells = {};

    Stations(Situation now) {
        this.now = now;
    }

    void copyFrom(Stations other) {
        anchor = other.anchor;
        facingX = other.facingX;
        facingY = other.facingY;
    }

    void layOut(DefenderView leader) {
        watch(leader);
        int ids = now.mine[now.mine.length - 1].id() + 1;
        cells = cells.length < ids ? new Cell[ids] : cells;
        Arrays.fill(cells, null);
        for (int i = 0; i < now.mine.length; i++) {
            // Two take the flanks, where one or three have the back as well.
            Cell station = bestCellFor(now.mine.length == 2 ? i + 1 : i);
            DefenderView nearest = null;
            for (DefenderView one : now.mine) {
                if (cells[one.id()] == null
                        && (nearest == null
                                || one.at().squaredDistanceTo(station)
                                        < nearest.at().squaredDistanceTo(station))) {
                    nearest = one;
                }
            }
            cells[Objects.requireNonNull(nearest).id()] = station;
        }
    }

    private void watch(DefenderView leader) {
        // No walk ends in a door, so while the leader is in one, they make for where it was.
        for (DefenderView one : now.mine) {
            anchor = anchor == null || Double.isFinite(now.view.walk(one.at(), leader.at())) ? leader.at() : anchor;
        }
        Direction heading = leader.heading();
        next = heading != null && now.view.canMove(leader.at(), heading) ? now.step(leader.at(), heading) : null;
        if (heading != null && tick != now.view.tick()) {
            tick = now.view.tick();
            // The new way counts for more than the old, so that turning about never leaves none.
            double x = 0.8 * facingX + heading.dx();
            double y = 0.8 * facingY + heading.dy();
            facingX = x / Math.sqrt(x * x + y * y);
            facingY = y / Math.sqrt(x * x + y * y);
        }
    }

    private Cell anchor() {
        return Objects.requireNonNull(anchor);
    }

    private Cell bestCellFor(int station) {
        int bearing = station % BEARINGS.length;
        int ring = station / BEARINGS.length;
        double along = (RADIUS + ring) * AHEAD[bearing];
        double aside = (RADIUS + ring) * ASIDE[bearing];
        double wantedX = along * facingX - aside * facingY;
        double wantedY = along * facingY + aside * facingX;
        Cell best = anchor();
        double least = Double.POSITIVE_INFINITY;
        for (int dy = -REACH; dy <= REACH; dy++) {
            for (int dx = -REACH; dx <= REACH; dx++) {
                double cost = Math.sqrt((dx - wantedX) * (dx - wantedX) + (dy - wantedY) * (dy - wantedY));
                Cell cell = now.view.cell(anchor().x() + dx, anchor().y() + dy);
                if (cost < least && isVacant(cell) && toLeader(cell) <= REACH) {
                    cost += costOf(cell);
                    best = cost < least ? cell : best;
                    least = Math.min(least, cost);
                }
            }
        }
        return best;
    }

    private double costOf(Cell cell) {
        boolean isInFront = (cell.x() - anchor().x()) * facingX + (cell.y() - anchor().y()) * facingY
                > 0.8 * Situation.apart(cell, anchor());
        return (isNarrow(cell) ? FOR_A_DOORWAY : isThreshold(cell) ? FOR_A_THRESHOLD : 0)
                + (now.view.sees(cell, anchor()) ? 0 : FOR_NO_SIGHT)
                + (isInFront ? FOR_THE_FRONT : 0)
                + FOR_THE_FRONT * hindrance(cell)
                + PER_CELL_OF_WALK * toLeader(cell);
    }

    /** Returns whether a cell is free, or has a companion on it, and is no other's station. */
    private boolean isVacant(Cell cell) {
        boolean isVacant = now.view.isFree(cell);
        for (DefenderView one : now.mine) {
            isVacant |= one.at().equals(cell) && Double.isFinite(now.view.walk(anchor(), cell));
        }
        for (Cell taken : cells) {
            isVacant &= !cell.equals(taken);
        }
        return isVacant && !cell.equals(anchor);
    }

    /** Returns whether one body there would block a passage. */
    private boolean isNarrow(Cell cell) {
        return (!now.view.canMove(cell, Direction.N) && !now.view.canMove(cell, Direction.S))
                || (!now.view.canMove(cell, Direction.W) && !now.view.canMove(cell, Direction.E));
    }

    private boolean isThreshold(Cell cell) {
        for (int move = 0; move < 4; move++) {
            Direction way = Situation.DIRECTIONS[move];
            if (now.view.canMove(cell, way) && isNarrow(now.step(cell, way))) {
                return true;
            }
        }
        return false;
    }

    /** Returns how much one on a cell would hold up a walking leader: most when right in front, and 0 beside or behind it. */
    double hindrance(Cell cell) {
        double walk = toLeader(cell);
        if (next == null || walk >= CLEARED) {
            return 0;
        }
        int dx = next.x() - anchor().x();
        int dy = next.y() - anchor().y();
        boolean isInLine = (cell.x() - anchor().x()) * dy == (cell.y() - anchor().y()) * dx;
        boolean isAhead = now.view.walk(cell, next) < walk;
        return isAhead && (isInLine || isNarrow(cell) || isThreshold(cell)) ? CLEARED - walk : 0;
    }

    double toLeader(Cell cell) {
        return now.view.walk(cell, anchor());
    }

    Cell of(DefenderView companion) {
        return Objects.requireNonNull(cells[companion.id()]);
    }

    boolean isBehind(DefenderView companion) {
        Cell station = of(companion);
        return (station.x() - anchor().x()) * facingX + (station.y() - anchor().y()) * facingY
                < -0.7 * Situation.apart(station, anchor());
    }
}
