package dev.heathold.tactics.teams;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import dev.heathold.tactics.scoring.Candidates;
import dev.heathold.tactics.scoring.Narrows;
import dev.heathold.tactics.scoring.Ranking;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Teams that stand together round well-ranked cells. Apart, defenders are overrun one at a time. A team is a cell for
 * each of a lineup's members, in its order.
 */
public final class Huddles {
    private static final int MIN_ANCHORS = 48;
    private static final double ANCHOR_SPACING = 1.5;

    /** A huddle is drawn from this many more of the anchor's nearest candidates than it needs. */
    private static final int SPARE_CELLS = 8;

    /** The score that a member gives up for each cell of walk from the anchor. */
    private static final double COST_OF_A_CELL = 0.03;

    /** The most chokepoints, and the most hills of the score, that a search tries a team behind or on. */
    private static final int MAX_LANDMARKS = 40;

    /** A member may move to any cell this near to a member, each way. */
    private static final int MOVE_REACH = 2;

    private static final int MAX_MOVERS = 4;
    private static final int MAX_MATES = 8;
    private static final int MAX_SWAPS = 24;

    /** A gap of up to this many half-lanes may be worth holding. */
    private static final int NARROW = 6;

    public final Scores scores;
    final int size;
    private final FlatGrid grid;
    private final Flood flood;
    private final Crossfire crossfire;
    private final List<Cell> vitalCells;
    private final List<Settings> weapons;

    /** Takes the scores as they are. {@link #forLineup} first makes them the lineup's own. */
    public Huddles(Scores scores, Lineup lineup, Scheduler scheduler) {
        this.scores = scores;
        size = lineup.size();
        grid = scores.facts.grid();
        vitalCells = lineup.staying.stream().map(Defender::at).toList();
        long free = scores.candidateCount()
                - vitalCells.stream()
                        .filter(scores.facts.candidates()::contains)
                        .count();
        if (size > free) {
            throw new IllegalArgumentException(
                    free == 0
                            ? Candidates.whyNone(scores.scenario()) + ", so there is no place for a team"
                            : "a team of " + size + " doesn't fit: entrances reach " + free
                                    + (free == 1 ? " free cell" : " free cells") + " in the area to hold");
        }
        flood = new Flood(grid);
        crossfire = new Crossfire(scores.survey, scheduler);
        weapons = lineup.members.stream().map(scores.scenario()::settingsOf).toList();
    }

    /** Scores the room for the lineup's pooled fire, whoever stands in it now. */
    public static Huddles forLineup(Scores scores, Lineup lineup, Scheduler scheduler) {
        List<Cell> anywhere = new Huddles(scores, lineup, scheduler).anyFreeCells();
        return new Huddles(
                scores.survey
                        .then(scores.scenario().withTeam(lineup.placedOn(anywhere)))
                        .scores(scheduler),
                lineup,
                scheduler);
    }

    private List<Cell> anyFreeCells() {
        return IntStream.iterate(
                        scores.facts.candidates().next(0),
                        index -> scores.facts.candidates().next(index + 1))
                .mapToObj(grid::cellAt)
                .filter(this::allows)
                .limit(size)
                .toList();
    }

    /** Returns a team behind each chokepoint and on each hill of the score, however they rank. A vital defender keeps the team by it. */
    public List<List<Cell>> atLandmarks() {
        if (!vitalCells.isEmpty()) {
            return List.of();
        }

        Map<Integer, Cell> behind = new LinkedHashMap<>();
        Ranking ranking = scores.sum.ranking();
        while (behind.size() < MAX_LANDMARKS && !ranking.isEmpty()) {
            int index = ranking.takeBest();
            int narrows = scores.facts.streams().sharedNarrows(index);
            if (narrows > 0 && Narrows.halfLanesOf(narrows) <= NARROW) {
                behind.putIfAbsent(narrows, grid.cellAt(index));
            }
        }
        return Stream.concat(
                        scores.distinct(MAX_LANDMARKS).stream()
                                .map(top -> top.position().cell()),
                        behind.values().stream())
                .sorted(Comparator.comparingDouble(cell -> -scores.field().get(cell)))
                .map(this::around)
                .distinct()
                .toList();
    }

    /** Returns up to so many tight teams from all over the room, since the score is blind to some good formations. */
    public List<List<Cell>> allOver(int count) {
        if (count <= 0 || !vitalCells.isEmpty()) {
            return List.of();
        }
        List<Position> centres = scores.ranking(count, Math.sqrt((double) scores.candidateCount() / count));
        return IntStream.range(0, count)
                .mapToObj(number ->
                        formationRound(centres.get(number % centres.size()).cell(), number))
                .flatMap(Optional::stream)
                .distinct()
                .toList();
    }

    /** Returns a team, and up to so many other tight formations on and beside its cells. */
    public List<List<Cell>> formationsAt(List<Cell> team, int count) {
        List<Cell> centres = nearest(team, 4 * size + SPARE_CELLS);
        List<List<Cell>> formations = new ArrayList<>(List.of(team));
        for (int number = 0; number < count; number++) {
            formationRound(centres.get(number * centres.size() / count), number).ifPresent(formations::add);
        }
        return formations;
    }

    /** Returns a tight formation round a cell, whose shape the salt picks, if there is room for one. */
    private Optional<List<Cell>> formationRound(Cell centre, int salt) {
        List<Cell> near = nearest(List.of(centre), size + SPARE_CELLS);
        near.sort(Comparator.comparingDouble(
                        (Cell cell) -> Flood.toCells(flood.lengthTo(grid.index(cell))) + scatter(cell, salt))
                .thenComparing(Comparator.naturalOrder()));
        return near.size() < size
                ? Optional.empty()
                : Optional.of(byRange(near.stream().limit(size).sorted().toList()));
    }

    /** Returns the team shifted a cell, and then with one member moved near any member, in an order that differs each turn. */
    public List<List<Cell>> movesOf(List<Cell> team, int turn) {
        List<List<Cell>> moved = new ArrayList<>();
        int side = 2 * MOVE_REACH + 1;
        for (int mover = 0; mover < Math.min(size, MAX_MOVERS); mover++) {
            for (Cell mate : team.subList(0, Math.min(size, MAX_MATES))) {
                for (int spot = 0; spot < side * side; spot++) {
                    List<Cell> variant = new ArrayList<>(team);
                    variant.set(
                            (turn * MAX_MOVERS + mover) % size,
                            mate.plus(spot % side - MOVE_REACH, spot / side - MOVE_REACH));
                    moved.add(variant);
                }
            }
        }
        return Stream.concat(
                        Stream.of(Direction.values())
                                .map(way -> team.stream()
                                        .map(cell -> cell.step(way))
                                        .toList())
                                .filter(this::allowsAll),
                        moved.stream()
                                .filter(this::allowsAll)
                                .sorted(Comparator.comparingDouble(variant -> looseness(variant)
                                        + variant.stream()
                                                        .mapToDouble(cell -> scatter(cell, turn))
                                                        .sum()
                                                % 1)))
                .map(this::tidy)
                .distinct()
                .toList();
    }

    private boolean allowsAll(List<Cell> team) {
        return Set.copyOf(team).size() == size && team.stream().allMatch(this::allows);
    }

    /** Returns the widest gap between a member and its nearest mate. */
    private static double looseness(List<Cell> team) {
        return team.stream()
                .limit(MAX_SWAPS)
                .mapToDouble(cell -> team.stream()
                        .filter(mate -> !mate.equals(cell))
                        .mapToDouble(cell::squaredDistanceTo)
                        .min()
                        .orElse(0))
                .map(Math::sqrt)
                .max()
                .orElseThrow();
    }

    /** Returns the team with two members that differ in each other's places. */
    public List<List<Cell>> swapsOf(List<Cell> team) {
        Set<List<Cell>> swaps = new LinkedHashSet<>();
        for (int first = 0; first < Math.min(size, MAX_SWAPS); first++) {
            for (int second = first + 1; second < size && swaps.size() < MAX_SWAPS; second++) {
                List<Cell> variant = new ArrayList<>(team);
                Collections.swap(variant, first, second);
                swaps.add(tidy(variant));
            }
        }
        return List.copyOf(swaps);
    }

    /** Returns a number from 0 to 1 that looks random, and is always the same. */
    private double scatter(Cell cell, int salt) {
        long mixed = (grid.index(cell) * 0x9E3779B97F4A7C15L) ^ (salt * 0xBF58476D1CE4E5B9L);
        return (((mixed ^ (mixed >>> 31)) * 0x94D049BB133111EBL) >>> 11) * 0x1.0p-53;
    }

    /** Returns whether a member may be placed on a cell. */
    public boolean allows(Cell cell) {
        return scores.facts.candidates().contains(cell) && !vitalCells.contains(cell);
    }

    /** Returns up to this many different teams, best first. */
    public List<List<Cell>> best(int count) {
        List<List<Cell>> teams = guardsOrBest(MIN_ANCHORS / 2, Math.max(MIN_ANCHORS, count), ANCHOR_SPACING).stream()
                .map(this::around)
                .distinct()
                .toList();
        double[] lanes = crossfire.lanes(teams);
        double[] worths = IntStream.range(0, teams.size())
                .mapToDouble(place -> worth(teams.get(place), lanes[place]))
                .toArray();
        return IntStream.range(0, teams.size())
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(place -> worths[place])
                        .reversed())
                .limit(count)
                .map(teams::get)
                .toList();
    }

    public Team describe(List<Cell> team) {
        return crossfire.describe(
                team,
                weapons.stream().map(own -> own.get(Settings.DEFENDER_RANGE)).toList());
    }

    /** Returns up to so many candidates, the likeliest first: by the score, or with a vital defender by their walk to it. */
    public List<Cell> likeliest(int count) {
        return guardsOrBest(count, Math.min(scores.candidateCount(), count), 0);
    }

    /** Zombies go for the nearest defender, so a team that leaves a vital one alone loses it. */
    private List<Cell> guardsOrBest(int guardCount, int count, double spacing) {
        List<Cell> guards = nearest(vitalCells, guardCount);
        return guards.isEmpty() ? bestFree(count, spacing) : guards;
    }

    private List<Cell> bestFree(int count, double spacing) {
        return scores.ranking(count, spacing).stream()
                .map(Position::cell)
                .filter(this::allows)
                .toList();
    }

    /** Returns at least so many free candidates near some cells, if they reach that many. */
    private List<Cell> nearest(List<Cell> cells, int count) {
        flood.startFrom(cells);
        List<Cell> near = new ArrayList<>();
        for (int i = 0; near.size() < count && flood.advance(); ) {
            for (; i < flood.settledCount(); i++) {
                Optional.of(grid.cellAt(flood.settledAt(i)))
                        .filter(this::allows)
                        .ifPresent(near::add);
            }
        }
        return near;
    }

    /** Returns the huddle round a cell. */
    public List<Cell> around(Cell anchor) {
        Field score = scores.field();
        List<Cell> near = nearest(List.of(anchor), size + SPARE_CELLS);
        near.sort(Comparator.comparingDouble((Cell cell) ->
                        COST_OF_A_CELL * Flood.toCells(flood.lengthTo(grid.index(cell))) - score.get(cell))
                .thenComparing(Comparator.naturalOrder()));
        Set<Cell> team = new LinkedHashSet<>(List.of(anchor));
        team.addAll(near);
        if (team.size() < size) {
            // The anchor's own area is too small, so the rest stand elsewhere.
            team.addAll(bestFree(size + vitalCells.size(), 0));
        }
        return byRange(team.stream().limit(size).sorted().toList());
    }

    /** The members' mean score, with the team's pooled lane in place of each one's own. */
    private double worth(List<Cell> team, double pooledLane) {
        double laneShare = scores.shareOf(Criterion.LANE.key());
        Field lane = scores.field(Criterion.LANE);
        double sum = 0;
        for (Cell member : team) {
            sum += scores.field().get(member) - laneShare * lane.get(member);
        }
        return sum / team.size() + laneShare * pooledLane;
    }

    /** Gives the cells that zombies reach first to the members with the least range, and of those the toughest. */
    List<Cell> byRange(List<Cell> cells) {
        Iterator<Cell> frontFirst = cells.stream()
                .sorted(Comparator.comparingDouble(scores.facts.nearest().distance::get))
                .iterator();
        Cell[] team = new Cell[size];
        IntStream.range(0, size)
                .boxed()
                .sorted(Comparator.<Integer>comparingDouble(
                                member -> weapons.get(member).get(Settings.DEFENDER_RANGE))
                        .thenComparingInt(member -> -weapons.get(member).get(Settings.DEFENDER_HEALTH)))
                .forEachOrdered(member -> team[member] = frontFirst.next());
        return tidy(List.of(team));
    }

    /** Puts members that are alike in reading order, so that one team has one form. */
    public List<Cell> tidy(List<Cell> team) {
        Map<Settings, PriorityQueue<Cell>> alike = new HashMap<>();
        for (int member = 0; member < size; member++) {
            alike.computeIfAbsent(weapons.get(member), absent -> new PriorityQueue<>())
                    .add(team.get(member));
        }
        return weapons.stream()
                .map(own -> Objects.requireNonNull(alike.get(own)).remove())
                .toList();
    }
}
