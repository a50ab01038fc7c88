package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Internal;
import dev.heathold.scenario.Criterion;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Teams that stand together round well-ranked cells. Apart, defenders are overrun one at a time. */
@Internal
public final class Huddles {
    private static final int MIN_ANCHORS = 48;
    private static final double ANCHOR_SPACING = 1.5;

    /** A huddle is drawn from this many more of the anchor's nearest candidates than it needs. */
    private static final int SPARE_CELLS = 8;

    /** The score that a member gives up for each cell of walk from the anchor. */
    private static final double COST_OF_A_CELL = 0.03;

    private record Rated(List<Cell> team, double worth) {}

    private final Scores scores;
    private final int size;
    private final Grid grid;
    private final Flood flood;

    public Huddles(Scores scores, int size) {
        int most = Math.min(Team.MAX_SIZE, scores.candidates().count());
        if (size < 1 || size > most) {
            throw new IllegalArgumentException(
                    most == 0
                            ? "no entrance reaches a free cell in the area to hold, so there is no place for a team"
                            : "a team here must have from 1 to " + most + " members, not " + size);
        }
        this.scores = scores;
        this.size = size;
        grid = scores.scenario().grid();
        flood = new Flood(grid);
    }

    /** Returns up to this many different teams, best first, each in reading order. */
    public List<List<Cell>> best(int count) {
        List<List<Cell>> teams = scores.ranking(Math.max(MIN_ANCHORS, count), ANCHOR_SPACING).stream()
                .map(anchor -> around(anchor.cell()))
                .distinct()
                .toList();
        Crossfire crossfire = new Crossfire(
                scores.scenario(),
                teams.stream().flatMap(List::stream).distinct().toList());
        return teams.stream()
                .map(team -> new Rated(team, worth(team, crossfire)))
                .sorted(Comparator.comparingDouble(Rated::worth).reversed())
                .limit(count)
                .map(Rated::team)
                .toList();
    }

    private List<Cell> around(Cell anchor) {
        flood.startFrom(List.of(anchor));
        List<Cell> near = new ArrayList<>();
        for (int place = 0; near.size() < size + SPARE_CELLS && flood.advance(); ) {
            for (; place < flood.settledCount(); place++) {
                if (scores.candidates().contains(flood.settledAt(place))) {
                    near.add(grid.cellAt(flood.settledAt(place)));
                }
            }
        }
        Field score = scores.field();
        near.sort(Comparator.comparingDouble((Cell cell) ->
                        COST_OF_A_CELL * Flood.toCells(flood.lengthTo(grid.index(cell))) - score.get(cell))
                .thenComparing(Comparator.naturalOrder()));
        Set<Cell> team = new LinkedHashSet<>(List.of(anchor));
        team.addAll(near);
        if (team.size() < size) {
            // The anchor's own area is too small, so the rest stand elsewhere.
            scores.ranking(size, 0).forEach(position -> team.add(position.cell()));
        }
        return team.stream().limit(size).sorted().toList();
    }

    /** The members' mean score, with the team's pooled lane in place of each one's own. */
    private double worth(List<Cell> team, Crossfire crossfire) {
        double laneShare = scores.shareOf(Criterion.LANE);
        Field lane = scores.field(Criterion.LANE);
        double sum = 0;
        for (Cell member : team) {
            sum += scores.field().get(member) - laneShare * lane.get(member);
        }
        return sum / team.size() + laneShare * crossfire.lane(team);
    }
}
