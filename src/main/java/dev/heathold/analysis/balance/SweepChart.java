package dev.heathold.analysis.balance;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Variation;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.files.json.Json;
import dev.heathold.render.Axis;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Marks;
import dev.heathold.render.Palette;
import dev.heathold.render.Plot;
import dev.heathold.report.Result;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.parts.Part;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** What a sweep and a balance share: their team, and their chart with what lies behind its points. */
final class SweepChart {
    static final String WAVES_HELD = "Waves held";

    private SweepChart() {}

    /** Returns a room with its team, unless that is what is varied. */
    static Analysis mannedFor(List<Variation> variations, Request.Room room, Request request) {
        if (variations.stream().anyMatch(Variation::isOfSize)) {
            return room.analysis();
        }
        // Only a part's key can open a way to the team.
        return variations.stream().anyMatch(key -> Part.ofKey(key.key()).isPresent())
                ? request.manned(room)
                : request.reachable(room, request.manned(room));
    }

    static void warnOfUselessKeys(List<Variation> variations, List<Scenario> rooms, Result result) {
        rooms.stream()
                .flatMap(room -> variations.stream().flatMap(key -> key.uselessIn(room).stream()))
                .distinct()
                .map(Figures::sentence)
                .forEach(result.warnings::add);
    }

    /** Returns a value as the JSON type that its setting has. */
    static Json typed(String value) {
        double number = Setting.parseNumber(value);
        String word = value.toLowerCase(Locale.ROOT);
        return Json.of(
                Double.isFinite(number)
                        ? (Object) number
                        : word.matches("true|false") ? (Object) word.equals("true") : word);
    }

    /** Adds a whole sweep's chart. With one room and up to two keys, its points are the sweep's, and each can be played. */
    static void add(Sweep sweep, List<Sweep.Row> rows, UnaryOperator<String> nameOf, Result result) {
        List<Variation> keys = sweep.variations();
        int rooms = sweep.roomNames().size();
        boolean overRooms = rooms > (keys.size() > 1 ? 1 : Plot.COLOURS.size());
        if (keys.size() > 1) {
            result.chart = Optional.of(grid(sweep, rows, nameOf));
        } else {
            int steps = keys.get(0).values().size();
            List<List<Estimate>> lines = overRooms
                    ? List.of(sweep.influences(rows).get(0).means().stream()
                            .map(mean -> Estimate.of(mean))
                            .toList())
                    : IntStream.range(0, rooms)
                            .mapToObj(room -> rows.subList(room * steps, (room + 1) * steps).stream()
                                    .map(row -> row.measure().waves())
                                    .toList())
                            .toList();
            result.chart = Optional.of(lines(
                    nameOf.apply(keys.get(0).key()),
                    keys.get(0),
                    WAVES_HELD,
                    lines,
                    lines.size() > 1 ? sweep.roomNames() : List.of(),
                    OptionalDouble.empty()));
        }
        if (keys.size() > 2 || overRooms) {
            result.say("The chart has means over "
                    + (keys.size() <= 2
                            ? "the rooms."
                            : overRooms ? "the other keys and the rooms." : "the other keys."));
        } else if (rooms == 1) {
            rows.forEach(row -> result.points.add(point(sweep, row)));
        }
    }

    static Result.Point point(Sweep sweep, Sweep.Row row) {
        List<String> values = sweep.valuesAt(row.point());
        Measure held = row.measure();
        return new Result.Point(
                "At " + String.join(" and ", values) + ": " + Words.waves(held)
                        + (held.wins() > 0 ? ", " + Figures.percent(held.winRate()) + " won" : ""),
                () -> sweep.scenarioAt(row.point()),
                room -> {
                    Scenario changed = room;
                    for (int index = 0; index < values.size(); index++) {
                        Variation key = sweep.variations().get(index);
                        changed = key.isOfSize()
                                ? changed.withTeam(sweep.scenarioAt(row.point()).defenders())
                                : changed.with(VariedKeys.inFull(key.key()), values.get(index));
                    }
                    return changed;
                });
    }

    /** Numbers lie to scale and are joined, and choices stand apart. */
    static Plot lines(
            String title,
            Variation key,
            String figure,
            List<List<Estimate>> lines,
            List<String> names,
            OptionalDouble target) {
        Axis across = key.isNumeric() ? Axis.ofValues(title, key.values()) : Axis.ofLabels(title, key.values());
        List<Plot.Mark> marks =
                new ArrayList<>(target.stream().mapToObj(Marks::level).toList());
        for (int line = 0; line < lines.size(); line++) {
            List<Estimate> values = lines.get(line);
            List<Marks.Point> points = IntStream.range(0, values.size())
                    .mapToObj(index -> new Marks.Point(across.ticks().get(index).at(), values.get(index)))
                    .toList();
            marks.add(Marks.line(key.isNumeric() ? points : List.of(), Plot.colourAt(line)));
            marks.add(Marks.points(points, Plot.colourAt(line)));
        }
        return new Plot(
                across,
                Axis.covering(
                        figure,
                        "",
                        DoubleStream.concat(
                                target.stream(),
                                lines.stream()
                                        .flatMap(List::stream)
                                        .flatMapToDouble(value -> DoubleStream.of(0, value.high())))),
                marks,
                names,
                Optional.empty());
    }

    /** Returns a heat grid of the two keys that matter most. */
    private static Plot grid(Sweep sweep, List<Sweep.Row> rows, UnaryOperator<String> nameOf) {
        int[] shown = sweep.influences(rows).stream()
                .limit(2)
                .mapToInt(influence -> sweep.variations().indexOf(influence.variation()))
                .sorted()
                .toArray();
        Variation down = sweep.variations().get(shown[0]);
        Variation across = sweep.variations().get(shown[1]);
        int columns = across.values().size();
        double[] means = new double[down.values().size() * columns];
        BitSet cutShort = new BitSet();
        for (Sweep.Row row : rows) {
            int tile = sweep.stepAt(row.point(), shown[0]) * columns + sweep.stepAt(row.point(), shown[1]);
            means[tile] += row.measure().waves().mean() * means.length / rows.size();
            cutShort.set(tile, cutShort.get(tile) || row.measure().timeouts() > 0);
        }
        DoubleSummaryStatistics all = Arrays.stream(means).summaryStatistics();
        ColourScale scale = new ColourScale(
                Palette.QUALITY,
                all.getMax() - all.getMin() > 1e-6 ? all.getMin() : 0,
                all.getMax() > 0 ? all.getMax() : 1,
                false,
                WAVES_HELD);
        return new Plot(
                Axis.ofLabels(nameOf.apply(across.key()), across.values()),
                Axis.ofLabels(nameOf.apply(down.key()), down.values()).reversed(),
                IntStream.range(0, means.length)
                        .mapToObj(tile -> {
                            int row = tile / columns;
                            return Marks.box(
                                    tile % columns - 0.5,
                                    row - 0.5,
                                    tile % columns + 0.5,
                                    row + 0.5,
                                    scale.colourOf(means[tile]),
                                    (cutShort.get(tile) ? "≥" : "") + Figures.fixed(means[tile], 1));
                        })
                        .toList(),
                List.of(),
                Optional.of(scale));
    }
}
