package dev.heathold.tactics.teams;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.grid.world.Steps;
import dev.heathold.tactics.Scores;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Formations behind a doorway. Zombies come through one in file, and a file moves at the pace of its slowest step: a
 * diagonal one, or one onto rough ground. Which step they take depends on where the nearest defender stands. So the
 * front member draws them over the slowest step, and the rest stand no nearer, where they see most of that way.
 */
public final class DoorwayTeams {
    private static final int WIDEST = 3;
    private static final int MAX_DOORWAYS = 32;
    private static final int MAX_FRONTS = 120;

    /** The formations of a doorway that are worth a siege. */
    private static final int TRIED = 4;

    /** Members stand within this walk of the front one. */
    private static final int HUDDLED = 3;

    /**
     * A team, and how it meets a doorway.
     *
     * @param flow how many zombies pass abreast, counting a slow step as part of one
     * @param fire the cells of their way that its members see, added up
     */
    private record Formation(List<Cell> team, double flow, double fire) {}

    private final Huddles huddles;
    private final Scores scores;
    private final FlatGrid grid;
    private final Flood fromDoorway;
    private final Flood toTeam;
    private final double range;

    private DoorwayTeams(Huddles huddles) {
        this.huddles = huddles;
        scores = huddles.scores;
        grid = scores.facts.grid();
        fromDoorway = new Flood(grid);
        toTeam = new Flood(grid);
        range = scores.survey.fight.range();
    }

    /** Takes each doorway's cells, and returns teams, the likeliest first. */
    public static List<List<Cell>> of(Huddles huddles, List<List<Cell>> doorways) {
        DoorwayTeams teams = new DoorwayTeams(huddles);
        return doorways.stream()
                .filter(cells -> cells.size() <= WIDEST && cells.stream().allMatch(teams.grid::isWalkable))
                .sorted(Comparator.<List<Cell>>comparingDouble(cells -> -teams.promiseOf(cells)))
                .limit(MAX_DOORWAYS)
                .flatMap(teams::behind)
                .sorted(Comparator.comparingDouble(Formation::flow))
                .map(Formation::team)
                .distinct()
                .toList();
    }

    /** Returns the best score among the cells that a doorway shelters, of those near it. */
    private double promiseOf(List<Cell> doorway) {
        return sheltered(doorway, HUDDLED)
                .mapToDouble(scores.field()::get)
                .max()
                .orElse(0);
    }

    /** Returns the cells near a doorway to which every entrance's way has the same narrowest place. */
    private Stream<Cell> sheltered(List<Cell> doorway, double walk) {
        fromDoorway.startFrom(doorway).settleUpTo(walk);
        double depth = doorway.stream()
                .mapToDouble(scores.facts.nearest().distance::get)
                .max()
                .orElseThrow();
        return IntStream.range(0, fromDoorway.settledCount())
                .map(fromDoorway::settledAt)
                .mapToObj(grid::cellAt)
                .filter(cell -> huddles.allows(cell)
                        && scores.facts.streams().sharedNarrows(grid.index(cell)) > 0
                        && scores.facts.nearest().distance.get(cell) > depth);
    }

    private Stream<Formation> behind(List<Cell> doorway) {
        Scheduler.stopIfCancelled();
        List<Cell> fronts = sheltered(doorway, range).limit(MAX_FRONTS).toList();
        return fronts.stream()
                .map(front -> ledBy(front, doorway))
                .filter(team -> team.size() == huddles.size)
                .distinct()
                .map(team -> formationOf(team, doorway))
                .sorted(Comparator.comparingDouble(Formation::flow).thenComparingDouble(formation -> -formation.fire))
                .limit(TRIED)
                .toList()
                .stream();
    }

    private List<Cell> ledBy(Cell front, List<Cell> doorway) {
        List<Integer> way = wayFrom(doorway.get(0), List.of(front));
        toTeam.settleUpTo(HUDDLED + huddles.size / 4.0);
        long depth = fromDoorway.reach(grid.index(front));
        List<Cell> team = Stream.concat(
                        Stream.of(front),
                        IntStream.range(1, toTeam.settledCount())
                                .map(toTeam::settledAt)
                                .filter(index -> Flood.toCells(toTeam.lengthTo(index)) <= HUDDLED + huddles.size / 4.0
                                        && fromDoorway.reach(index) >= depth)
                                .mapToObj(grid::cellAt)
                                .filter(huddles::allows)
                                .sorted(Comparator.comparingLong((Cell cell) -> -seen(cell, way))
                                        .thenComparingLong(cell -> toTeam.lengthTo(grid.index(cell)))))
                .limit(huddles.size)
                .toList();
        return team.size() == huddles.size ? huddles.byRange(team) : List.of();
    }

    /** Returns the cells that a zombie walks from one cell to a team, and leaves {@link #toTeam} flooded that far. */
    private List<Integer> wayFrom(Cell start, List<Cell> team) {
        List<Integer> way = new ArrayList<>();
        int index = toTeam.startFrom(team).reach(grid.index(start)) == Flood.UNREACHED ? 0 : grid.index(start);
        for (; index != 0 && toTeam.lengthTo(index) > 0; index = Steps.next(toTeam, index)) {
            way.add(index);
        }
        return way;
    }

    private long seen(Cell member, List<Integer> way) {
        return way.stream()
                .map(grid::cellAt)
                .filter(cell -> grid.sees(member, cell, range))
                .count();
    }

    /** Zombies fan out over every move that brings them nearer, so the flow is that of the tightest rank of those. */
    private Formation formationOf(List<Cell> team, List<Cell> doorway) {
        List<Integer> way = wayFrom(doorway.get(0), team);
        double flow = Double.POSITIVE_INFINITY;
        Set<Integer> rank = new TreeSet<>(doorway.stream().map(grid::index).toList());
        for (int steps = 1;
                steps < way.size()
                        && rank.stream()
                                .allMatch(
                                        index -> toTeam.reach(index) != Flood.UNREACHED && toTeam.lengthTo(index) > 0);
                steps++) {
            Set<Integer> next = new TreeSet<>();
            double abreast = 0;
            for (int index : rank) {
                int moves = grid.movesAt(index);
                abreast += 1 / Flood.toCells(Flood.moveLength(grid, index, Steps.downhill(toTeam, index, moves)));
                IntStream.range(0, 8)
                        .filter(move -> (moves >> move & 1) != 0)
                        .map(move -> index + grid.step(move))
                        .filter(onto -> toTeam.lengthTo(onto) < toTeam.lengthTo(index))
                        .forEach(next::add);
            }
            flow = Math.min(flow, abreast);
            rank = next;
        }
        return new Formation(
                team, flow, team.stream().mapToLong(member -> seen(member, way)).sum());
    }
}
