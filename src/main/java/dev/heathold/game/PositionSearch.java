package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs position queries: floods from the asker, filters, measures and picks. A row is a cell that passed the filters. */
final class PositionSearch {
    /** A claim keeps a cell that fails a filter for so many queries, since a threat that slips out of sight soon comes back. */
    private static final int PATIENCE = 30;

    /** An infinite value counts as this, so that the span between two values is finite. */
    private static final double HUGE = Double.MAX_VALUE / 4;

    private final FlatGrid grid;
    private final Flood flood;
    private final Candidate candidate;
    private final LiveGrid level;
    private final List<Claim> claims;
    private @Nullable Claim asker;
    private int start;

    /** The row of the cell that the asker holds, if it has one, and whether that cell failed a filter. */
    private int heldRow;

    private boolean heldFailed;
    private final List<Cell> cells = new ArrayList<>();
    private final List<Spot> pool = new ArrayList<>();
    private final List<Spot> spots = new ArrayList<>();
    private final List<Spot> shown = Collections.unmodifiableList(spots);
    private List<PositionQuery.Preference> preferences = List.of();

    // By row.
    private double[] scores = new double[0];
    private boolean[] isCrowdedOut = new boolean[0];

    // By row, and then by preference.
    private double[] values = new double[0];
    private double[] points = new double[0];

    PositionSearch(LiveGrid level, List<Claim> claims) {
        this.level = level;
        this.claims = claims;
        grid = level.world.flat();
        flood = new Flood(grid);
        candidate = new Candidate(level);
    }

    List<Spot> find(PositionQuery query, Cell from, List<Cell> threats, List<Cell> friends, int count) {
        spots.clear();
        asker = null;
        rateAll(query, from, threats, friends);
        pick(count, query.spacing);
        return shown;
    }

    void claim(PositionQuery query, Cell from, List<Cell> threats, List<Cell> friends, Claim claim) {
        asker = claim;
        rateAll(query, from, threats, friends);
        int best = best();
        boolean keeps = heldRow >= 0 && scores[best] - scores[heldRow] <= query.margin;
        claim.failures = keeps && heldFailed ? claim.failures + 1 : 0;
        claim.holds = best >= 0;
        if (claim.holds) {
            fill(claim.held, keeps ? heldRow : best);
        }
    }

    private void rateAll(PositionQuery query, Cell from, List<Cell> threats, List<Cell> friends) {
        start = grid.checkedIndex(from);
        candidate.startQuery(query, from, threats, friends);
        preferences = query.preferences;
        flood.clear();
        for (int i = 0; i < candidate.nearThreats.size(); i++) {
            int index = grid.index(candidate.nearThreats.get(i));
            if (index != start) {
                flood.block(index);
            }
        }
        flood.addBody(start);
        flood.settleUpTo(query.walk);
        makeRoom(flood.settledCount());
        measureAll(query);
        score();
        Arrays.fill(isCrowdedOut, 0, cells.size(), false);
    }

    private void makeRoom(int rows) {
        if (scores.length < rows) {
            scores = new double[2 * rows];
            isCrowdedOut = new boolean[2 * rows];
        }
        if (values.length < rows * preferences.size()) {
            values = new double[2 * rows * preferences.size()];
            points = new double[values.length];
        }
    }

    private void measureAll(PositionQuery query) {
        cells.clear();
        heldRow = -1;
        for (int i = 0; i < flood.settledCount(); i++) {
            int index = flood.settledAt(i);
            double walk = Flood.toCells(flood.lengthTo(index));
            candidate.moveTo(index, walk);
            Cell cell = candidate.cell();
            boolean isHeld = asker != null && asker.holds && asker.held.cell.equals(cell);
            // A friend who only passes over a claimed cell doesn't take it.
            if (walk <= query.walk
                    && (walk == 0 || (isHeld && mayWait()) || !candidate.nearFriends.contains(cell))
                    && !isClaimed(cell, query.spacing)) {
                boolean passes = passes(query.filters);
                if ((passes || (isHeld && mayWait())) && measure(cells.size())) {
                    heldRow = isHeld ? cells.size() : heldRow;
                    heldFailed = isHeld ? !passes || candidate.nearFriends.contains(cell) : heldFailed;
                    cells.add(cell);
                }
            }
        }
    }

    private boolean mayWait() {
        return asker != null && asker.failures < PATIENCE;
    }

    private boolean isClaimed(Cell cell, double spacing) {
        for (int i = 0; i < claims.size(); i++) {
            Claim claim = claims.get(i);
            if (claim.holds
                    && !claim.equals(asker)
                    && claim.held.cell.squaredDistanceTo(cell) < Math.max(1, spacing * spacing)) {
                return true;
            }
        }
        return false;
    }

    private boolean passes(List<PositionQuery.Filter> filters) {
        for (int i = 0; i < filters.size(); i++) {
            PositionQuery.Filter filter = filters.get(i);
            double value = filter.test().measure().applyAsDouble(candidate);
            if (!(value >= filter.least() && value <= filter.most())) {
                return false;
            }
        }
        return true;
    }

    private boolean measure(int row) {
        for (int column = 0; column < preferences.size(); column++) {
            double value = preferences.get(column).test().measure().applyAsDouble(candidate);
            if (Double.isNaN(value)) {
                return false;
            }
            values[row * preferences.size() + column] = value;
        }
        return true;
    }

    private void score() {
        int columns = preferences.size();
        double allWeights = 0;
        for (int column = 0; column < columns; column++) {
            allWeights += preferences.get(column).weight();
        }
        Arrays.fill(scores, 0, cells.size(), 0);
        for (int column = 0; column < columns; column++) {
            double least = HUGE;
            double most = -HUGE;
            for (int row = 0; row < cells.size(); row++) {
                least = Math.min(least, goodness(row, column));
                most = Math.max(most, goodness(row, column));
            }
            double share = preferences.get(column).weight() / allWeights;
            for (int row = 0; row < cells.size(); row++) {
                double rating = least == most ? 1 : (goodness(row, column) - least) / (most - least);
                points[row * columns + column] = share * rating;
                scores[row] += share * rating;
            }
        }
    }

    private double goodness(int row, int column) {
        double value = Math.max(-HUGE, Math.min(HUGE, values[row * preferences.size() + column]));
        return preferences.get(column).high() ? value : -value;
    }

    private void pick(int count, double spacing) {
        while (spots.size() < count) {
            int best = best();
            if (best < 0) {
                return;
            }
            if (pool.size() == spots.size()) {
                pool.add(new Spot());
            }
            fill(pool.get(spots.size()), best);
            spots.add(pool.get(spots.size()));
            for (int row = 0; row < cells.size(); row++) {
                isCrowdedOut[row] |=
                        row == best || cells.get(row).squaredDistanceTo(cells.get(best)) < spacing * spacing;
            }
        }
    }

    private int best() {
        int best = -1;
        for (int row = 0; row < cells.size(); row++) {
            best = !isCrowdedOut[row] && (best < 0 || beats(row, best)) ? row : best;
        }
        return best;
    }

    private boolean beats(int row, int other) {
        if (scores[row] != scores[other]) {
            return scores[row] > scores[other];
        }
        return walkOf(row) != walkOf(other)
                ? walkOf(row) < walkOf(other)
                : cells.get(row).compareTo(cells.get(other)) < 0;
    }

    private double walkOf(int row) {
        return Flood.toCells(flood.lengthTo(grid.index(cells.get(row))));
    }

    private void fill(Spot spot, int row) {
        spot.cell = cells.get(row);
        spot.walk = walkOf(row);
        spot.score = scores[row];
        spot.rate(preferences, values, points, row * preferences.size());
        spot.steps.clear();
        for (int index = grid.index(spot.cell); index != start; index = before(index)) {
            spot.steps.add(level.cell(grid.columnOf(index), grid.rowOf(index)));
        }
        Collections.reverse(spot.steps);
    }

    /** Returns the cell that the flood came to one from. A threat's cell has a length of 0, as the start has. */
    private int before(int index) {
        for (int moves = grid.movesAt(index); moves != 0; moves &= moves - 1) {
            int move = Integer.numberOfTrailingZeros(moves);
            long length = flood.lengthTo(index + grid.step(move));
            if (length > 0 && length == flood.lengthTo(index) - Flood.moveLength(grid, index, move)) {
                return index + grid.step(move);
            }
        }
        return start;
    }
}
