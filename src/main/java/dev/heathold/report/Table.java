package dev.heathold.report;

import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Rows of anything, with typed columns that are declared once for every format. A method that adds no column changes the one
 * that was added last.
 *
 * @param <R> the rows' type
 */
public final class Table<R> {
    /** Who gets a column. A terminal and a page have room for more than the editor's card. */
    public enum Reader {
        TEXT,
        CARD,
        CSV,
        JSON
    }

    /**
     * One row in words.
     *
     * @param at the cell that it leads to
     * @param bar its share of the longest bar, or NaN in a table with none
     * @param standsOut whether it is the problem that the result names
     */
    public record Line(List<String> cells, Optional<Cell> at, double bar, boolean standsOut) {}

    final String key;
    private final Supplier<List<R>> source;
    private final List<Column<R>> columns = new ArrayList<>();
    private Optional<List<R>> forPeople = Optional.empty();
    private Function<R, Optional<Cell>> at = row -> Optional.empty();
    private ToDoubleFunction<R> bar = row -> Double.NaN;
    private Predicate<R> standsOut = row -> false;
    private @Nullable List<R> rows;

    /** Takes the key under which JSON lists the rows, or none if it doesn't. */
    public Table(String key, List<R> rows) {
        this(key, () -> rows);
    }

    /** As above, with rows that are worked out only if some format needs them. */
    public Table(String key, Supplier<List<R>> rows) {
        this.key = key;
        source = rows;
    }

    /** Adds text, a truth value, a choice or a whole number, or an optional one. */
    public Table<R> text(String key, Function<R, Object> value) {
        columns.add(new Column<>(key, "", value));
        return this;
    }

    /** Adds a number, in which NaN is none. Only people get it rounded. */
    public Table<R> number(String key, int decimals, ToDoubleFunction<R> value) {
        return text(key, value::applyAsDouble).worded(row -> Figures.fixed(value.applyAsDouble(row), decimals));
    }

    /** Adds an estimate, or an optional one. Its interval is named after the stem. */
    public Table<R> estimate(String key, String stem, Function<R, Object> value, Function<Estimate, String> words) {
        Column<R> column = new Column<>(key, stem, value);
        columns.add(column);
        return worded(row -> column.estimateIn(row).map(words).orElse("-"));
    }

    /** Adds how a team did, of which people get the waves. */
    public Table<R> measure(Function<R, Measure> held) {
        return estimate("meanWaves", "waves", row -> held.apply(row).waves(), waves -> Words.figure(waves, 2))
                .estimate("meanHeld", "held", row -> held.apply(row).ticks(), ticks -> Words.figure(ticks, 1))
                .forPrograms()
                .text("timeouts", row -> held.apply(row).timeouts())
                .forPrograms();
    }

    /** Adds a cell, which the row then leads to. Programs also get its centre in an imported level's own units. */
    public Table<R> place(Scenario room, Function<R, Optional<Cell>> cell) {
        Function<ToDoubleFunction<Cell>, ToDoubleFunction<R>> part =
                of -> row -> cell.apply(row).map(of::applyAsDouble).orElse(Double.NaN);
        number("x", 0, part.apply(Cell::x))
                .notOnCard()
                .number("y", 0, part.apply(Cell::y))
                .notOnCard();
        room.source()
                .ifPresent(source -> number("sourceX", 1, part.apply(source::centreX))
                        .notOnCard()
                        .number("sourceY", 1, part.apply(source::centreY))
                        .notOnCard());
        return leadingTo(cell)
                .text("cell", row -> cell.apply(row).map(Cell::toString))
                .only(Reader.CARD);
    }

    /** Adds a value of any shape, which only JSON can hold. */
    public Table<R> json(String key, Function<R, Object> value) {
        return text(key, value).only(Reader.JSON);
    }

    /** Adds the members of an object, likewise. */
    public Table<R> json(Function<R, Json.Members> members) {
        return json("", members::apply);
    }

    public Table<R> only(Reader first, Reader... others) {
        last().readers = EnumSet.of(first, others);
        return this;
    }

    public Table<R> forPrograms() {
        return only(Reader.CSV, Reader.JSON);
    }

    public Table<R> forPeople() {
        return only(Reader.TEXT, Reader.CARD);
    }

    public Table<R> notOnCard() {
        last().readers.remove(Reader.CARD);
        return this;
    }

    /** Keeps the column from people, unless it has something to tell them. */
    public Table<R> shownIf(boolean isTelling) {
        if (!isTelling) {
            last().readers.removeAll(EnumSet.of(Reader.TEXT, Reader.CARD));
        }
        return this;
    }

    /** Says where the column's figure is only a bound, since a siege behind it was cut short. */
    public Table<R> bounded(Function<R, Estimate.Bound> bound) {
        Function<R, String> bare = last().words;
        last().bound = bound;
        last().words = row -> Words.bound(bound.apply(row)) + bare.apply(row);
        return this;
    }

    /** Adds how often a team won. */
    public Table<R> winRate(Function<R, Measure> held) {
        return number("winRate", 2, row -> held.apply(row).winRate())
                .bounded(row -> held.apply(row).winRateEstimate().bound());
    }

    public Table<R> headed(String heading) {
        last().heading = heading;
        return this;
    }

    /** Has JSON put the column in an object of this key, with others of its group. */
    public Table<R> under(String group) {
        last().group = group;
        return this;
    }

    private Table<R> worded(Function<R, String> words) {
        last().words = words;
        last().isNumeric = true;
        return this;
    }

    private Column<R> last() {
        return columns.get(columns.size() - 1);
    }

    /** Gives people only some rows, or another order. */
    public Table<R> showing(List<R> some) {
        forPeople = Optional.of(some);
        return this;
    }

    public Table<R> leadingTo(Function<R, Optional<Cell>> cell) {
        at = cell;
        return this;
    }

    public Table<R> withBars(ToDoubleFunction<R> length, Predicate<R> isProblem) {
        bar = length;
        standsOut = isProblem;
        return this;
    }

    List<R> rows() {
        if (rows == null) {
            rows = source.get();
        }
        return rows;
    }

    List<Column<R>> columnsFor(Reader reader) {
        return columns.stream()
                .filter(column -> column.readers.contains(reader))
                .toList();
    }

    public List<String> headings(Reader reader) {
        return columnsFor(reader).stream().map(column -> column.heading).toList();
    }

    /** Returns the rows that people get, each worded as it is read. */
    public Stream<Line> lines(Reader reader) {
        List<Column<R>> shown = columnsFor(reader);
        List<R> listed = shown.isEmpty() ? List.of() : forPeople.orElseGet(this::rows);
        double longest = listed.stream().mapToDouble(bar).reduce(Double.MIN_NORMAL, Math::max);
        return listed.stream()
                .map(row -> new Line(
                        shown.stream().map(column -> column.words.apply(row)).toList(),
                        at.apply(row),
                        bar.applyAsDouble(row) / longest,
                        standsOut.test(row)));
    }

    public Json asJson() {
        return Json.array(rows(), this::asJson);
    }

    /** Returns one row as JSON has it. */
    public Json.Members asJson(R row) {
        Json.Members object = Json.object();
        Map<String, Json.Members> groups = new LinkedHashMap<>();
        for (Column<R> column : columnsFor(Reader.JSON)) {
            if (!column.group.isEmpty()) {
                groups.merge(column.group, column.asJson(row), Json.Members::withAll);
            } else {
                object = object.withAll(
                        column.key.isEmpty() ? (Json.Members) column.value.apply(row) : column.asJson(row));
            }
        }
        return object.withAll((Json.Members) Json.of(groups));
    }
}
