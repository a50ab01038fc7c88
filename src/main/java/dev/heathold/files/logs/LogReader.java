package dev.heathold.files.logs;

import dev.heathold.files.FileException;
import dev.heathold.files.PlayLog;
import dev.heathold.files.importers.Shelf;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.WorldUnits;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Reads logs twice: their first rows, to settle the columns, the level and the units, and then the whole of each. */
public final class LogReader {
    private static final int FIRST_ROWS = 2000;
    private static final int MAX_NAMED_ROWS = 10;
    private static final String LEFT_OUT = ". That row was left out.";

    /** With more than this share of its positions off the floor, a log is likely to be in other units. */
    private static final double MANY = 0.05;

    /** Other units are worth naming if they leave less than this share of those. */
    private static final double FAR_FEWER = 0.25;

    private record Log(InputFile file, LogColumns columns, List<LogColumns.Entry> first) {}

    private final Scenario room;
    private final PlayLog.Options options;
    private final List<String> warnings = new ArrayList<>();
    private final Set<String> levels = new TreeSet<>();
    private Map.Entry<String, Boolean> lastLevel = Map.entry("", true);
    private long badRows;

    public LogReader(Scenario room, PlayLog.Options options) {
        this.room = room;
        this.options = options;
    }

    public static boolean recognises(Path path) {
        try (LogRows rows = new LogRows(InputFile.of(path), names -> LogColumns.hasPositions(names, Map.of()))) {
            return LogColumns.hasPositions(namesIn(rows, firstOf(rows, 3)), Map.of());
        } catch (IOException | FileException noLog) {
            return false;
        }
    }

    public PlayLog read(List<Path> paths) {
        List<Log> logs =
                paths.stream().map(path -> Shelf.DISK.read(path, this::begin)).toList();
        List<LogColumns.Entry> first =
                logs.stream().flatMap(log -> log.first.stream()).toList();
        List<LogColumns.Entry> own = first.stream().filter(this::isOfThisLevel).toList();
        UnitSearch search = new UnitSearch(room, own.isEmpty() ? first : own);
        WorldUnits units = options.units().orElseGet(search::best);
        LogTally named = new LogTally(room.grid(), units);
        LogTally others = new LogTally(room.grid(), units);
        logs.forEach(log -> readAll(log, entry -> (isOfThisLevel(entry) ? named : others).add(entry)));
        LogTally tally = named.rows > 0 ? named : others;
        if (badRows > MAX_NAMED_ROWS) {
            warnings.add("And " + (badRows - MAX_NAMED_ROWS) + " more bad rows were left out.");
        }
        if (tally.rows == 0) {
            throw new FileException(
                    paths.get(0),
                    "it has no row that can be read"
                            + warnings.stream()
                                    .findFirst()
                                    .map(fault -> ". " + fault.replace(LEFT_OUT, ""))
                                    .orElse(""));
        } else if (named.rows == 0 && levels.size() > 1) {
            throw new FileException(
                    paths.get(0),
                    "it has rows of several levels, and none is called as this room is: "
                            + levels.stream().map(SafeText::quoted).collect(Collectors.joining(", "))
                            + ". Choose one with --only NAME");
        } else if (named.rows > 0 && others.rows > 0) {
            warnings.add("Left out " + others.rows + " rows of other levels.");
        }
        checkFit(tally, search, units, paths.get(0));
        logs.forEach(log -> log.columns.doubt().ifPresent(doubt -> warnings.add(log.file.path() + ": " + doubt)));
        return tally.finish(
                logs.stream()
                        .map(log -> log.columns.toString())
                        .filter(words -> !words.isEmpty())
                        .distinct()
                        .collect(Collectors.joining("; ")),
                warnings);
    }

    private boolean isOfThisLevel(LogColumns.Entry entry) {
        // Rows come level by level, so the last answer nearly always serves.
        if (!entry.level().equals(lastLevel.getKey())) {
            lastLevel = Map.entry(
                    entry.level(),
                    entry.level().isEmpty()
                            || plain(entry.level())
                                    .equals(plain(options.level().isEmpty() ? room.name() : options.level())));
        }
        return lastLevel.getValue();
    }

    private static String plain(String level) {
        return level.replaceFirst("^.*[/\\\\]", "")
                .replaceFirst("\\.\\p{Alpha}+$", "")
                .replaceAll("[\\s_-]", "")
                .toLowerCase(Locale.ROOT);
    }

    private LogRows open(InputFile file) throws IOException {
        return new LogRows(file, names -> LogColumns.hasPositions(names, options.columns()));
    }

    private Log begin(InputFile file) throws IOException {
        try (LogRows rows = open(file)) {
            List<LogRows.Row> first = firstOf(rows, FIRST_ROWS);
            LogColumns columns =
                    new LogColumns(namesIn(rows, first), options.columns(), first, rows.hasDecimalCommas(), room);
            List<LogColumns.Entry> entries = new ArrayList<>();
            first.forEach(row -> take(columns, row, entries::add, fault -> {}));
            return new Log(file, columns, entries);
        }
    }

    private static List<LogRows.Row> firstOf(LogRows rows, int count) throws IOException {
        List<LogRows.Row> first = new ArrayList<>();
        for (LogRows.Row row = rows.next(); row != null && first.size() < count; row = rows.next()) {
            first.add(row);
        }
        return first;
    }

    private static List<String> namesIn(LogRows rows, List<LogRows.Row> first) {
        return rows.header().isEmpty()
                ? first.stream()
                        .flatMap(row -> row.fields().keySet().stream())
                        .distinct()
                        .toList()
                : rows.header();
    }

    private static void take(
            LogColumns columns, LogRows.Row row, Consumer<LogColumns.Entry> good, Consumer<String> bad) {
        try {
            good.accept(columns.read(row));
        } catch (IllegalArgumentException fault) {
            bad.accept("line " + row.line() + ": " + fault.getMessage());
        }
    }

    private void readAll(Log log, Consumer<LogColumns.Entry> good) {
        Consumer<LogColumns.Entry> noting = good.andThen(entry -> {
            if (levels.size() < MAX_NAMED_ROWS) {
                levels.add(entry.level());
            }
        });
        try (LogRows rows = open(log.file)) {
            for (LogRows.Row row = rows.next(); row != null; row = rows.next()) {
                Scheduler.stopIfCancelled();
                take(log.columns, row, noting, fault -> {
                    if (++badRows <= MAX_NAMED_ROWS) {
                        warnings.add(log.file.path() + ", " + fault + LEFT_OUT);
                    }
                });
            }
        } catch (IOException failure) {
            throw FileException.of(log.file.path(), "read", failure);
        }
    }

    private void checkFit(LogTally tally, UnitSearch search, WorldUnits units, Path path) {
        long missing = tally.inWalls + tally.offTheMap;
        if (missing == 0) {
            return;
        }
        WorldUnits best = search.best();
        boolean isBetter = search.missing(best) < FAR_FEWER * search.missing(units);
        String fact = "of " + tally.rows + " positions, " + tally.inWalls + " are in walls and " + tally.offTheMap
                + " off the map";
        String remedy = isBetter
                ? ". With " + UnitFlags.of(best, room) + ", " + Math.round(100 * (1 - search.missing(best)))
                        + "% would be on the floor"
                : missing > MANY * tally.rows
                        ? ". No usual units fit much better. Check that the log is of this level, and give --units, --origin and --flip"
                        : "";
        if (missing == tally.rows
                || (options.mustFit() && (missing > tally.rows / 2 || (isBetter && missing > MANY * tally.rows)))) {
            throw new FileException(path, fact + remedy);
        }
        warnings.add("Left out what isn't on the floor: " + fact + remedy + ".");
    }
}
