package dev.heathold.analysis.playtest;

import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.PlayLog;
import dev.heathold.grid.WorldUnits;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What a person may say of how to read logs. */
public final class LogFlags {
    /** The units that fit the map best. */
    public static final String GUESS = "guess";

    public static final Parameter<List<String>> LOGS = Parameter.several(
                    "logs",
                    "LOG",
                    Parameter.Arity.REPEATED,
                    "The game's logs of that level: CSV or JSON lines, with a row for each life or each death.",
                    name -> name)
            .positional()
            .inEditor(Parameter.Control.FILE, "Choose a log…");
    public static final Parameter<Optional<String>> UNITS = Parameter.optional(
                    "units",
                    "UNITS",
                    "What positions are in: cells, which is the default; source, for an imported level's own; how many go to a cell, as 64 or 64,32; or guess.",
                    String::strip)
            .inEditor(Parameter.Control.TEXT, "Units");
    private static final Parameter<Optional<double[]>> ORIGIN = Parameter.optional(
                    "origin",
                    "X,Y",
                    "The log's position at the map's top left corner. On a flipped axis it is at the other edge.",
                    text -> numbers(text, 2))
            .inEditor(Parameter.Control.TEXT, "Origin");
    private static final Parameter<Optional<String>> FLIP = Parameter.optional(
                    "flip",
                    "AXES",
                    "The axes that run the other way: y, if it grows upward; x; or xy.",
                    text -> Typed.oneOf(text, List.of("x", "y", "xy"), axes -> axes))
            .inEditor(Parameter.Control.TEXT, "Flip");
    private static final Parameter<List<Map.Entry<PlayLog.Column, String>>> COLUMNS = Parameter.several(
                    "columns",
                    "WHAT=NAME",
                    Parameter.Arity.LIST,
                    "Columns that aren't called as usual, as in x=east,seconds=time. WHAT is one of "
                            + String.join(", ", Parameter.keysOf(List.of(PlayLog.Column.values()))) + ".",
                    LogFlags::column)
            .inEditor(Parameter.Control.TEXT, "Columns");
    private static final Parameter<Optional<String>> ONLY = Parameter.optional(
                    "only",
                    "LEVEL",
                    "In a log of several levels, the one to read; by default, the one that is called as the room is.",
                    String::strip)
            .inEditor(Parameter.Control.TEXT, "Level");

    static final List<Parameter<?>> ALL = List.of(LOGS, UNITS, ORIGIN, FLIP, COLUMNS, ONLY);

    private LogFlags() {}

    private static Map.Entry<PlayLog.Column, String> column(String text) {
        String[] halves = text.split("=", 2);
        if (halves.length < 2) {
            throw new IllegalArgumentException("'" + text + "' must be WHAT=NAME, such as x=east");
        }
        return Map.entry(
                Typed.oneOf(halves[0], List.of(PlayLog.Column.values()), PlayLog.Column::key), halves[1].strip());
    }

    private static double[] numbers(String text, int least) {
        double[] numbers = Stream.of(text.split(",", -1))
                .mapToDouble(part -> Setting.parseNumber(part.strip()))
                .toArray();
        if (numbers.length < least
                || numbers.length > 2
                || !Arrays.stream(numbers).allMatch(Double::isFinite)) {
            throw new IllegalArgumentException("'" + text + "' must be "
                    + (least == 2 ? "two numbers, such as -320,0" : "cells, source, guess or a number, such as 64"));
        }
        return numbers;
    }

    static PlayLog.Options optionsOf(Request request) {
        Scenario room = request.room().scenario();
        Map<PlayLog.Column, String> columns = new EnumMap<>(PlayLog.Column.class);
        request.get(COLUMNS).forEach(named -> columns.put(named.getKey(), named.getValue()));
        Optional<WorldUnits> units = WrongCall.unless("--units", () -> units(request, room));
        return new PlayLog.Options(
                columns,
                request.get(ONLY).orElse(room.name().isBlank() ? request.room().name() : ""),
                units,
                units.isEmpty() || Stream.of(UNITS, ORIGIN, FLIP).noneMatch(request::isGiven));
    }

    private static Optional<WorldUnits> units(Request request, Scenario room) {
        String word = request.get(UNITS).orElse("cells").toLowerCase(Locale.ROOT);
        if (word.equals(GUESS) && (request.isGiven(ORIGIN) || request.isGiven(FLIP))) {
            throw new IllegalArgumentException("a guess finds the origin and the axes too, so give either it or them");
        } else if (word.equals(GUESS)) {
            return Optional.empty();
        }
        WorldUnits base = switch (word) {
            case "cells" -> WorldUnits.CELLS;
            case "source" ->
                room.source()
                        .orElseThrow(() -> new IllegalArgumentException(
                                "this room wasn't imported, so it has no source. Say how many units go to a cell"))
                        .units();
            default -> {
                double[] size = numbers(word, 1);
                yield new WorldUnits(0, 0, size[0], size[size.length - 1], false, false);
            }
        };
        double[] origin = request.get(ORIGIN).orElse(new double[] {base.originX(), base.originY()});
        String flipped = request.get(FLIP).orElse("");
        return Optional.of(new WorldUnits(
                origin[0],
                origin[1],
                base.cellWidth(),
                base.cellHeight(),
                flipped.contains("x"),
                flipped.contains("y")));
    }
}
