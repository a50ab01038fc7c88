package dev.heathold.analysis.rank;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.RefinedRanking;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Zone;
import dev.heathold.analysis.Zones;
import dev.heathold.files.LevelCopy;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Memo;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.report.PictureWriter;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Position;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.teams.Huddles;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Ranked places to hold, as they are shown and exported: single cells or camps, by the score or by sieges. */
public record HoldList(Scores scores, List<Row> rows, boolean isOfTeams) {
    /** On a larger map with no labels, cutting it into zones would cost more than their names are worth. */
    private static final int MAX_NAMED_CELLS = 1 << 18;

    /**
     * One place.
     *
     * @param position that of its first member
     * @param tier from 1, or 0 if it has none
     * @param cells how many it stands for in a list of distinct places, or 0
     */
    public record Row(Position position, List<Cell> team, Optional<Measure> held, int tier, int cells) {
        public static Row of(Position position) {
            return new Row(position, List.of(position.cell()), Optional.empty(), 0, 0);
        }
    }

    public static HoldList byScore(Scores scores, int limit, double spacing) {
        List<Position> positions = scores.ranking(limit, spacing);
        return new HoldList(scores, lazily(positions.size(), index -> Row.of(positions.get(index))), false);
    }

    public static HoldList distinct(Scores scores, int limit) {
        return new HoldList(
                scores,
                scores.distinct(limit).stream()
                        .map(top -> new Row(
                                top.position(), List.of(top.position().cell()), Optional.empty(), 0, top.cells()))
                        .toList(),
                false);
    }

    /** Returns the score's best huddle in each zone. */
    public static HoldList huddles(Analysis analysis, Lineup lineup, int limit, Workers workers) {
        Zones zones = Zones.of(analysis.scenario());
        Set<Zone> seen = new HashSet<>();
        List<List<Cell>> teams = Huddles.forLineup(analysis.scores(workers), lineup, Scheduler.of(workers))
                .best(4 * Math.min(limit, 64))
                .stream()
                .filter(team -> seen.add(zones.of(team)))
                .limit(limit)
                .toList();
        return ofTeams(analysis.then(lineup.manned(teams.get(0))).scores(workers), teams, index -> Optional.empty());
    }

    /** Returns each zone's best team. */
    public static HoldList camps(Analysis analysis, Lineup lineup, int limit, Sampling sampling, Workers workers) {
        List<Camp> camps = Camps.of(analysis, lineup, sampling, workers).ranked();
        List<List<Cell>> teams = camps.stream().limit(limit).map(Camp::cells).toList();
        // A cell's score depends on the fire that is pooled there.
        Scores scores = analysis.then(lineup.manned(teams.get(0))).scores(workers);
        return ofTeams(scores, teams, index -> Optional.of(camps.get(index).held()));
    }

    private static HoldList ofTeams(Scores scores, List<List<Cell>> teams, IntFunction<Optional<Measure>> held) {
        List<Row> rows = new ArrayList<>();
        for (List<Cell> team : teams) {
            Position position =
                    scores.position(rows.size() + 1, scores.facts.grid().index(team.get(0)));
            rows.add(new Row(position, team, held.apply(rows.size()), 0, 0));
        }
        return new HoldList(scores, rows, true);
    }

    /** Returns the cells that sieges measured, and after them as many of this list's as make it as long. */
    public HoldList ledBy(RefinedRanking measured, double spacing) {
        List<Row> first = new ArrayList<>();
        for (Position position : measured.positions()) {
            int cells = rows.isEmpty() || rows.get(0).cells == 0 ? 0 : cellsAround(position);
            first.add(new Row(
                    position,
                    List.of(position.cell()),
                    Optional.of(measured.held().get(first.size())),
                    measured.tiers().get(first.size()),
                    cells));
        }
        Set<Cell> taken = measured.positions().stream().map(Position::cell).collect(Collectors.toSet());
        int[] rest = IntStream.range(0, rows.size())
                .filter(index -> {
                    Cell cell = rows.get(index).position.cell();
                    return spacing <= 1
                            ? !taken.contains(cell)
                            : taken.stream().allMatch(other -> other.squaredDistanceTo(cell) >= spacing * spacing);
                })
                .limit(Math.max(0, rows.size() - first.size()))
                .toArray();
        return new HoldList(
                scores,
                lazily(first.size() + rest.length, index -> {
                    if (index < first.size()) {
                        return first.get(index);
                    }
                    Row row = rows.get(rest[index - first.size()]);
                    return new Row(
                            scores.position(index + 1, scores.facts.grid().index(row.position.cell())),
                            row.team,
                            row.held,
                            0,
                            row.cells);
                }),
                false);
    }

    /** Returns how many cells the nearest of this list's places stands for. */
    private int cellsAround(Position position) {
        return Collections.min(
                        rows,
                        Comparator.comparingDouble(row -> row.position.cell().squaredDistanceTo(position.cell())))
                .cells;
    }

    /** A list of every cell of a large map would not fit in memory as objects. */
    private static <T> List<T> lazily(int size, IntFunction<T> itemAt) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                return itemAt.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** Returns whether sieges gave its order. The rows that they measured come first. */
    public boolean isMeasured() {
        return !rows.isEmpty() && rows.get(0).held.isPresent();
    }

    public List<Measure> measures() {
        return rows.stream()
                .takeWhile(row -> row.held.isPresent())
                .flatMap(row -> row.held.stream())
                .toList();
    }

    /** Returns the cells that a map numbers. */
    public List<Cell> marked() {
        return rows.stream()
                .limit(PictureWriter.MAX_MARKED)
                .map(row -> row.position.cell())
                .toList();
    }

    /** Returns what names a row's zone, in the user's own label where it has one. */
    public Function<Row, String> zoneNames() {
        Scenario room = scores.scenario();
        Memo<Zones> zones = new Memo<>();
        return row ->
                room.labels().isEmpty() && room.grid().width() * room.grid().height() > MAX_NAMED_CELLS
                        ? ""
                        : zones.get(() -> Zones.of(room)).of(row.team).name();
    }

    public Table<Row> table() {
        Function<Row, String> zoneOf = zoneNames();
        Table<Row> table = new Table<>("positions", rows)
                .number("rank", 0, row -> row.position.rank())
                .headed("#")
                .place(scores.scenario(), row -> Optional.of(row.position.cell()));

        if (isMeasured()) {
            table.estimate("meanWaves", "waves", row -> row.held.map(Measure::waves), waves -> Words.figure(waves, 1))
                    .forPeople();
        }
        table.number("score", 3, row -> row.position.score()).number("danger", 3, row -> row.position.danger());
        for (String criterion : scores.criteria()) {
            Memo<Field> ratings = new Memo<>();
            table.number(
                            criterion,
                            2,
                            row -> ratings.get(() -> scores.ratings(criterion)).get(row.position.cell()))
                    .under("criteria")
                    .shownIf(!isMeasured() && !isOfTeams);
        }
        if (isMeasured()) {
            table.estimate("meanWaves", "waves", row -> row.held.map(Measure::waves), Estimate::toString)
                    .forPrograms()
                    .estimate("meanHeld", "held", row -> row.held.map(Measure::ticks), Estimate::toString)
                    .forPrograms()
                    .text("timeouts", row -> row.held.map(Measure::timeouts))
                    .forPrograms();
            if (!isOfTeams) {
                table.number("tier", 0, row -> row.tier == 0 ? Double.NaN : row.tier);
            }
            table.text("runs", row -> row.held.map(Measure::runs)).forPrograms();
        }
        if (!rows.isEmpty() && rows.get(0).cells > 0) {
            table.number("cells", 0, Row::cells);
        }
        table.text("zone", zoneOf::apply);
        return isOfTeams
                ? table.text("team", row -> Words.cells(row.team))
                        .only(Table.Reader.TEXT, Table.Reader.CSV)
                        .json("team", Row::team)
                : table;
    }

    /** Returns the rows as a level's markers, with their figures and their zones' names. */
    public List<LevelCopy.Marker> markers() {
        Function<Row, String> zoneOf = zoneNames();
        return rows.stream()
                .map(row -> {
                    Map<String, Double> figures = new LinkedHashMap<>();
                    row.held.ifPresent(held -> figures.put("waves", held.waves().mean()));
                    figures.put("score", row.position.score());
                    figures.put("danger", row.position.danger());
                    row.position.criteria().forEach((criterion, rating) -> figures.put(criterion.key(), rating));
                    figures.values().removeIf(value -> !Double.isFinite(value));
                    return new LevelCopy.Marker(row.position.cell(), figures, zoneOf.apply(row));
                })
                .toList();
    }
}
