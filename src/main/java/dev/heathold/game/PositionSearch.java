package dev.heathold.game;

import dev.heathold.grid.Cell;
import dev.heathold.grid.LiveGrid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Bodies;
import dev.heathold.grid.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Runs position queries: floods from the asker, filters, measures and picks. A row is a cell that passed the filters. */
final class PositionSearch {
    private static final byte FRIEND = 1;

    /** An infinite value counts as this, so that the span between two values is finite. */
    private static final double HUGE = Double.MAX_VALUE / 4;

    private final FlatGrid grid;
    private final Flood flood;
    private final Candidate candidate;
    private final Bodies bodies;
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

    PositionSearch(LiveGrid level) {
        grid = FlatGrid.of(level);
        flood = new Flood(grid);
        candidate = new Candidate(level);
        bodies = World.of(level).bodies();
    }

    List<Spot> find(PositionQuery query, Cell from, List<Cell> threats, List<Cell> friends, int count) {
        int start = grid.checkedIndex(from);
        spots.clear();
        candidate.startQuery(query, from, threats, friends);
        preferences = query.preferences;
        flood.clear();
        for (int place = 0; place < candidate.nearThreats.size(); place++) {
            int index = grid.index(candidate.nearThreats.get(place));
            if (index != start) {
                flood.block(index);
            }
        }
        flood.addBody(start);
        flood.settleUpTo(query.walk);
        makeRoom(flood.settledCount());
        markTaken(true);
        try {
            measureAll(query);
        } finally {
            // A user's test may throw.
            markTaken(false);
        }
        score();
        pick(count, query.spacing);
        return shown;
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

    private void markTaken(boolean taken) {
        for (int place = 0; place < candidate.nearFriends.size(); place++) {
            bodies.set(grid.index(candidate.nearFriends.get(place)), taken ? FRIEND : Bodies.NONE);
        }
    }

    private void measureAll(PositionQuery query) {
        cells.clear();
        for (int place = 0; place < flood.settledCount(); place++) {
            int index = flood.settledAt(place);
            double walk = Flood.toCells(flood.lengthTo(index));
            if (walk <= query.walk && (walk == 0 || bodies.isFree(index))) {
                candidate.moveTo(index, walk);
                if (passes(query.filters) && measure(cells.size())) {
                    cells.add(candidate.cell());
                }
            }
        }
    }

    private boolean passes(List<PositionQuery.Filter> filters) {
        for (int place = 0; place < filters.size(); place++) {
            PositionQuery.Filter filter = filters.get(place);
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
        Arrays.fill(isCrowdedOut, 0, cells.size(), false);
        while (spots.size() < count) {
            int best = -1;
            for (int row = 0; row < cells.size(); row++) {
                best = !isCrowdedOut[row] && (best < 0 || beats(row, best)) ? row : best;
            }
            if (best < 0) {
                return;
            }
            if (pool.size() == spots.size()) {
                pool.add(new Spot(this));
            }
            Spot spot = pool.get(spots.size());
            spot.row = best;
            spots.add(spot);
            for (int row = 0; row < cells.size(); row++) {
                isCrowdedOut[row] |=
                        row == best || cells.get(row).squaredDistanceTo(cells.get(best)) < spacing * spacing;
            }
        }
    }

    private boolean beats(int row, int other) {
        if (scores[row] != scores[other]) {
            return scores[row] > scores[other];
        }
        return walkOf(row) != walkOf(other)
                ? walkOf(row) < walkOf(other)
                : cells.get(row).compareTo(cells.get(other)) < 0;
    }

    Cell cellOf(int row) {
        return cells.get(row);
    }

    double walkOf(int row) {
        return Flood.toCells(flood.lengthTo(grid.index(cells.get(row))));
    }

    double scoreOf(int row) {
        return scores[row];
    }

    List<Spot.Reason> reasonsOf(int row) {
        int first = row * preferences.size();
        return IntStream.range(0, preferences.size())
                .mapToObj(column -> new Spot.Reason(
                        preferences.get(column).test().name(), values[first + column], points[first + column]))
                .toList();
    }
}
