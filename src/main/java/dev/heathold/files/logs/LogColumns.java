package dev.heathold.files.logs;

import dev.heathold.files.FileException;
import dev.heathold.files.PlayLog.Column;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Which of a log's columns is what, and how to read a row by them. */
final class LogColumns {
    /** One row. Its ticks are NaN in a log of deaths alone. */
    record Entry(double x, double y, double endX, double endY, double ticks, boolean died, String level) {}

    private static final String PLACE =
            "(player|cell|tile|grid|world|start|hold|at)?(pos|position|loc|location|coord|coords)?";
    private static final String END = "(end|death|final|last|died)(pos|position|loc|location|at)?";
    private static final String SPAN =
            "(life|lifetime|lifespan|lived|alive|survival|survived|duration|held|time|length|elapsed)";

    private static final Pattern MILLISECONDS =
            Pattern.compile(SPAN + "*(in)?(milliseconds?|millis|msecs?)" + SPAN + "*|" + SPAN + "+(in)?ms");
    private static final Pattern MINUTES = Pattern.compile(SPAN + "*(in)?minutes" + SPAN + "*|" + SPAN + "+(in)?mins?");

    /** A name that may as well be a clock's. If so many rows never go back in time, it is. */
    private static final Pattern CLOCK =
            Pattern.compile("(time|elapsed)+(in)?(ticks?|s|secs?|seconds?|ms|mins?|minutes)?");

    private static final int ROWS_OF_A_CLOCK = 8;
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([.,\\h]\\d{3})+");

    /** A time whose name gives no unit. */
    private static final Pattern ANY_TIME =
            Pattern.compile("lifetime|lifespan|duration|(survival|life)(time|length)?|time(alive|survived|held)|held");

    /** By a name's letters and digits alone, in lower case. */
    private static final Map<Column, Pattern> USUAL = Map.of(
            Column.X, Pattern.compile(PLACE + "x|x" + PLACE + "|col|column"),
            Column.Y, Pattern.compile(PLACE + "y|y" + PLACE + "|row"),
            Column.END_X, Pattern.compile(END + "x|x" + END),
            Column.END_Y, Pattern.compile(END + "y|y" + END),
            Column.TICKS, Pattern.compile(SPAN + "*(in)?ticks?" + SPAN + "*"),
            Column.SECONDS,
                    Pattern.compile(SPAN + "*(in)?(seconds?|secs?)" + SPAN + "*|" + SPAN + "+s|" + MILLISECONDS + "|"
                            + MINUTES),
            Column.DIED, Pattern.compile("(is|has|was|player)?(died|dead|death|killed)|outcome|result"),
            Column.SURVIVED, Pattern.compile("(is|has|was)?(survived|alive|censored|quit)"),
            Column.LEVEL, Pattern.compile("(map|level|scene|room)(name|id)?"));

    private static final Pattern YES = Pattern.compile("1(\\.0+)?|true|t|yes|y", Pattern.CASE_INSENSITIVE);
    private static final Pattern NO = Pattern.compile("0(\\.0+)?|false|f|no|n", Pattern.CASE_INSENSITIVE);
    private static final Pattern DEATH =
            Pattern.compile("died|dead|death|killed|overrun|lost|loss", Pattern.CASE_INSENSITIVE);
    private static final Pattern NO_DEATH =
            Pattern.compile("survived|alive|quit|left|timeout|censored|cleared|won|win", Pattern.CASE_INSENSITIVE);

    private final Map<Column, String> names = new EnumMap<>(Column.class);
    private final double secondsPerTick;
    private final boolean hasDecimalCommas;
    private final double secondsPerUnit;

    /** The columns of numbers that it has no use for. */
    private final List<String> unused;

    /** Takes the log's column names, the user's choices among them, and its first rows. */
    LogColumns(
            List<String> all,
            Map<Column, String> given,
            List<LogRows.Row> first,
            boolean hasDecimalCommas,
            Scenario room) {
        secondsPerTick = room.get(Settings.SECONDS_PER_TICK);
        this.hasDecimalCommas = hasDecimalCommas;
        List<String> usable = all.stream()
                .filter(name -> given.values().stream().map(LogColumns::plain).anyMatch(plain(name)::equals)
                        || !isAClock(name, first))
                .toList();
        names.putAll(find(usable, given));
        given.forEach((column, name) -> {
            if (!names.containsKey(column)) {
                throw new FileException(0, "there is no column " + SafeText.quoted(name) + listed(all));
            }
        });
        if (!hasPositions(all, given)) {
            throw new FileException(
                    0, "no columns are called x and y" + listed(all) + ". Name them, as in --columns x=east,y=north");
        }
        takeTheGroundPlane(all, given, first);
        names.computeIfAbsent(Column.X, absent -> names.remove(Column.END_X));
        names.computeIfAbsent(Column.Y, absent -> names.remove(Column.END_Y));
        if (!hasTimes()) {
            boolean hasEndings = names.containsKey(Column.DIED) || names.containsKey(Column.SURVIVED);
            usable.stream()
                    .filter(name -> ANY_TIME.matcher(plain(name)).matches()
                            || (hasEndings && plain(name).equals("time")))
                    .findFirst()
                    .ifPresent(name -> names.put(secondsPerTick > 0 ? Column.SECONDS : Column.TICKS, name));
        }

        keepOneOf(Column.TICKS, Column.SECONDS, given);
        String time = plain(names.getOrDefault(Column.SECONDS, ""));
        secondsPerUnit = MILLISECONDS.matcher(time).matches()
                ? 0.001
                : MINUTES.matcher(time).matches() ? 60 : 1;
        unused = all.stream()
                .filter(name -> !names.containsValue(name)
                        && numbersUnder(name, first).findAny().isPresent())
                .toList();
        keepOneOf(Column.DIED, Column.SURVIVED, given);
        if (names.containsKey(Column.SECONDS) && secondsPerTick == 0) {
            throw new FileException(
                    0,
                    "its times are in seconds, and the room doesn't say how long a tick is. Set scale.secondsPerTick");
        }
    }

    private static String listed(List<String> all) {
        return all.isEmpty()
                ? ""
                : all.stream().limit(12).map(SafeText::quoted).collect(Collectors.joining(", ", ". It has ", ""));
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
    }

    private static Map<Column, String> find(List<String> all, Map<Column, String> given) {
        Map<Column, String> found = new EnumMap<>(Column.class);
        for (Column column : Column.values()) {
            all.stream()
                    .filter(name -> given.containsKey(column)
                            ? plain(name).equals(plain(given.get(column)))
                            : Objects.requireNonNull(USUAL.get(column))
                                            .matcher(plain(name))
                                            .matches()
                                    && given.values().stream()
                                            .noneMatch(taken -> plain(taken).equals(plain(name))))
                    .min(Comparator.comparingInt(String::length))
                    .ifPresent(name -> found.put(column, name));
        }
        // In an engine whose y is up, a log may have only x and z.
        Map.of(Column.X, Column.Y, Column.END_X, Column.END_Y)
                .forEach((across, down) -> zBeside(found.get(across), all).ifPresent(z -> found.putIfAbsent(down, z)));
        return found;
    }

    private static Optional<String> zBeside(@Nullable String x, List<String> all) {
        return x == null || !plain(x).contains("x")
                ? Optional.empty()
                : all.stream()
                        .filter(name -> plain(name).equals(plain(x).replace('x', 'z')))
                        .findFirst();
    }

    static boolean hasPositions(List<String> all, Map<Column, String> given) {
        Set<Column> found = find(all, given).keySet();
        return found.containsAll(Set.of(Column.X, Column.Y)) || found.containsAll(Set.of(Column.END_X, Column.END_Y));
    }

    /** Of y and z, the height is the one that varies less. */
    private void takeTheGroundPlane(List<String> all, Map<Column, String> given, List<LogRows.Row> first) {
        ToDoubleFunction<String> spread = name -> {
            DoubleSummaryStatistics values = numbersUnder(name, first).summaryStatistics();
            return values.getMax() - values.getMin();
        };
        Map.of(Column.X, Column.Y, Column.END_X, Column.END_Y)
                .forEach((across, down) -> zBeside(names.get(across), all)
                        .filter(z -> !given.containsKey(down)
                                && spread.applyAsDouble(z) > spread.applyAsDouble(names.get(down)))
                        .ifPresent(z -> names.put(down, z)));
    }

    /** Returns whether a column says when a row was logged, and not how long its life was. */
    private boolean isAClock(String name, List<LogRows.Row> first) {
        if (!CLOCK.matcher(plain(name)).matches()) {
            return plain(name).equals("tick");
        }
        double[] times = numbersUnder(name, first).toArray();
        return times.length >= ROWS_OF_A_CLOCK
                && times[0] < times[times.length - 1]
                && IntStream.range(1, times.length).allMatch(row -> times[row] >= times[row - 1]);
    }

    private DoubleStream numbersUnder(String name, List<LogRows.Row> rows) {
        return rows.stream()
                .mapToDouble(row -> numberIn(row.fields().getOrDefault(name, "")))
                .filter(Double::isFinite);
    }

    /** Says what to do, if it found no lifetimes and passed over columns that might have them. */
    Optional<String> doubt() {
        return hasTimes() || unused.isEmpty()
                ? Optional.empty()
                : Optional.of("no column was taken for how long a life lasted" + listed(unused)
                        + ". If one of those is, name it, as in --columns ticks=NAME or seconds=NAME.");
    }

    private void keepOneOf(Column usual, Column other, Map<Column, String> given) {
        if (names.containsKey(usual) && names.containsKey(other)) {
            names.remove(given.containsKey(other) ? usual : other);
        }
    }

    boolean hasTimes() {
        return names.containsKey(Column.TICKS) || names.containsKey(Column.SECONDS);
    }

    /** @throws IllegalArgumentException with what is wrong with the row */
    Entry read(LogRows.Row row) {
        if (!row.fault().isEmpty()) {
            throw new IllegalArgumentException(row.fault());
        }
        double x = number(row, Column.X);
        double y = number(row, Column.Y);
        boolean hasEnd =
                !text(row, Column.END_X).isEmpty() && !text(row, Column.END_Y).isEmpty();
        double ticks = names.containsKey(Column.TICKS)
                ? number(row, Column.TICKS)
                : hasTimes() ? number(row, Column.SECONDS) * secondsPerUnit / secondsPerTick : Double.NaN;
        if (ticks < 0 || ticks > Integer.MAX_VALUE) {
            throw new IllegalArgumentException("no life lasts " + Json.digitsOf(ticks) + " ticks");
        }
        return new Entry(
                x,
                y,
                hasEnd ? number(row, Column.END_X) : x,
                hasEnd ? number(row, Column.END_Y) : y,
                ticks,
                died(row),
                text(row, Column.LEVEL));
    }

    private String text(LogRows.Row row, Column column) {
        return names.containsKey(column) ? row.fields().getOrDefault(names.get(column), "") : "";
    }

    private double numberIn(String text) {
        return Setting.parseNumber((hasDecimalCommas ? text.replace(',', '.') : text).replace('\u2212', '-'));
    }

    private double number(LogRows.Row row, Column column) {
        String text = text(row, column);
        // No life is timed to a thousandth of a millisecond, so such marks part the thousands.
        boolean isGrouped = column == Column.SECONDS
                && secondsPerUnit < 1
                && GROUPED.matcher(text).matches();
        double number = numberIn(isGrouped ? text.replaceAll("\\D", "") : text);
        if (!Double.isFinite(number)) {
            throw fault(row, column, "a number");
        }
        return number;
    }

    private boolean died(LogRows.Row row) {
        Column column = names.containsKey(Column.SURVIVED) ? Column.SURVIVED : Column.DIED;
        String word = text(row, column);
        if (!names.containsKey(column)) {
            return true;
        } else if (YES.matcher(word).matches() || NO.matcher(word).matches()) {
            return YES.matcher(word).matches() == (column == Column.DIED);
        } else if (DEATH.matcher(word).matches() || NO_DEATH.matcher(word).matches()) {
            return DEATH.matcher(word).matches();
        }
        throw fault(row, column, "1 or 0");
    }

    private IllegalArgumentException fault(LogRows.Row row, Column column, String wanted) {
        return new IllegalArgumentException(SafeText.quoted(names.getOrDefault(column, ""))
                + (text(row, column).isEmpty()
                        ? " is missing"
                        : " must be " + wanted + ", not " + SafeText.quoted(text(row, column))));
    }

    /** Says which columns were taken for what, where their names don't. */
    @Override
    public String toString() {
        return names.entrySet().stream()
                .filter(named -> named.getKey() != Column.LEVEL
                        && !plain(named.getValue()).equals(plain(named.getKey().key())))
                .map(named -> SafeText.quoted(named.getValue()) + " as "
                        + (named.getKey() != Column.SECONDS || secondsPerUnit == 1
                                ? named.getKey().key()
                                : secondsPerUnit < 1 ? "milliseconds" : "minutes"))
                .collect(Collectors.joining(", "));
    }
}
