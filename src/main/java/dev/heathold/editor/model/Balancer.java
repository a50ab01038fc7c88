package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Balance;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Target;
import dev.heathold.analysis.Variation;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.render.PointChart;
import dev.heathold.report.BalanceReport;
import dev.heathold.report.SiegeWords;
import dev.heathold.report.SweepReport;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Sweeps one setting or two, and finds the value that hits a target. */
public final class Balancer {
    private static final Knob FIRST = new Knob(Settings.ZOMBIE_SPEED.key(), "Zombies: Speed");

    public final Varied first = new Varied(FIRST);
    public final Varied second = new Varied(Knob.NONE);
    public final Value<Target.Figure> figure = new Value<>(Target.Figure.WAVES);
    public final Value<String> aim = new Value<>("12");
    public final Value<Optional<Charted>> charted = Value.empty();

    /** The chart's point that is picked. */
    public final Value<Integer> picked = new Value<>(0);

    /** A knob, and the values that it is to be given. */
    public static final class Varied {
        public final Value<Knob> knob;
        public final Value<String> values = new Value<>("");

        private Varied(Knob first) {
            knob = new Value<>(first);
        }

        private Variation variation() {
            return Variation.parse(knob.get().key() + "=" + values.get());
        }
    }

    /**
     * A chart, with what lies behind each of its points.
     *
     * @param room the room that it was made of
     * @param first the point to pick at first
     */
    public record Charted(
            Scenario room,
            PointChart chart,
            List<String> notes,
            List<Knob> knobs,
            List<Point> points,
            int first,
            Exports.Export export) {}

    /** One value for each knob, and what came of them. */
    public record Point(List<String> values, String result, Supplier<Scenario> played) {}

    private final EditedRoom edited;
    private final Rooms rooms;
    private final Playback playback;
    private final CostlyJobs jobs;

    Balancer(EditedRoom edited, Rooms rooms, Playback playback, CostlyJobs jobs) {
        this.edited = edited;
        this.rooms = rooms;
        this.playback = playback;
        this.jobs = jobs;
        Stream.of(first, second)
                .forEach(varied -> varied.knob.watch(
                        knob -> varied.values.set(Knob.allIn(edited.committed()).getOrDefault(knob, ""))));
        figure.onChange(() -> aim.set(figure.get() == Target.Figure.WAVES ? "12" : "0.6"));
        edited.onReplace(() -> {
            charted.set(Optional.empty());
            first.knob.set(FIRST);
            second.knob.set(Knob.NONE);
        });
    }

    /** Returns the room's knobs, with any that is chosen. */
    public List<Knob> knobs() {
        return Stream.concat(Knob.allIn(edited.committed()).keySet().stream(), Stream.of(first.knob.get()))
                .distinct()
                .toList();
    }

    /** Sweeps one setting alone, round its present value. */
    public void sweep(Owner owner, int place, Setting<?> setting) {
        Knob.of(edited.committed(), owner, place, setting).ifPresent(knob -> {
            first.knob.set(knob);
            first.values.set(Knob.valuesFor(edited.committed(), owner, place, setting));
            second.knob.set(Knob.NONE);
            sweep();
        });
    }

    public void sweep() {
        List<Varied> varied = second.knob.get().equals(Knob.NONE) ? List.of(first) : List.of(first, second);
        List<Knob> knobs = varied.stream().map(each -> each.knob.get()).toList();
        Analysis now = rooms.now.get();
        Sampling sampling = jobs.experiments().sampling(Sampling.ALL_CELLS);
        typed(() -> varied.stream().map(Varied::variation).toList()).ifPresent(variations -> {
            Function<Workers, Sweep> plan = workers ->
                    Sweep.of(List.of(new Sweep.Room(now.scenario().name(), now)), variations, sampling, workers);
            jobs.start(
                    "A sweep",
                    now,
                    plan.andThen(sweep -> sweep.workload(sweep.shard(1, 1))),
                    workers -> {
                        Sweep sweep = plan.apply(workers);
                        return chartOf(now.scenario(), knobs, new SweepReport(sweep, sweep.play(workers)));
                    },
                    this::show);
        });
    }

    private static Charted chartOf(Scenario room, List<Knob> knobs, SweepReport report) {
        Sweep sweep = report.sweep();
        List<String> keys = knobs.stream().map(Knob::key).toList();
        UnaryOperator<String> label = key -> knobs.get(keys.indexOf(key)).label();
        List<String> notes = new ArrayList<>();
        if (knobs.size() > 1) {
            notes.add("What matters most: "
                    + sweep.influences(report.rows()).stream()
                            .map(influence -> label.apply(influence.variation().key()) + " ("
                                    + Figures.fixed(influence.swing(), 1) + " waves)")
                            .collect(Collectors.joining(", then "))
                    + ".");
        }
        SiegeWords.warning(report.timeouts(), room).map(Figures::sentence).ifPresent(notes::add);
        return new Charted(
                room,
                report.chart(label),
                notes,
                knobs,
                report.rows().stream()
                        .map(row -> new Point(
                                sweep.valuesAt(row.point()),
                                resultOf(row.measure()),
                                () -> sweep.scenarioAt(row.point())))
                        .toList(),
                0,
                new Exports.Export("The sweep", "sweep", SweepReport.FORMATS, (workers, log) -> report));
    }

    private static String resultOf(Measure measure) {
        return Figures.fixed(measure.waves().mean(), 1) + " waves"
                + (measure.wins() > 0 ? ", " + Figures.percent(measure.winRate()) + " won" : "");
    }

    public void balance() {
        Knob knob = first.knob.get();
        Analysis now = rooms.now.get();
        Sampling sampling = jobs.experiments().sampling(Sampling.ALL_CELLS);
        typed(first::variation)
                .ifPresent(range -> typed(() -> new Target(
                                figure.get(), Setting.parseNumber(aim.get().strip())))
                        .ifPresent(target -> jobs.start(
                                "Balancing",
                                now,
                                workers -> Balance.workload(now, range, target, sampling, workers),
                                workers -> chartOf(
                                        now,
                                        knob,
                                        new BalanceReport(Balance.of(now, range, target, sampling, workers)),
                                        workers),
                                this::show)));
    }

    private static Charted chartOf(Analysis room, Knob knob, BalanceReport report, Workers workers) {
        Balance balance = report.balance();
        List<String> values =
                balance.probes().stream().map(Balance.Probe::value).toList();
        Sweep tried = Sweep.of(
                List.of(new Sweep.Room("", room)),
                List.of(new Variation(knob.key(), values)),
                balance.sampling(),
                workers);
        int found = values.indexOf(balance.value());
        return new Charted(
                room.scenario(),
                report.chart(knob.label()),
                Pieces.joined(
                        List.of(balance.value() + " gives " + report.result() + " on fresh seeds."), report.doubts()),
                List.of(knob),
                IntStream.range(0, values.size())
                        .mapToObj(place -> new Point(
                                List.of(values.get(place)),
                                resultOf(
                                        place == found
                                                ? balance.confirmed()
                                                : balance.probes().get(place).measure()),
                                () -> tried.scenarioAt(place)))
                        .toList(),
                found,
                new Exports.Export("The balance", "balance", BalanceReport.FORMATS, (unused, log) -> report));
    }

    private <T> Optional<T> typed(Supplier<T> read) {
        try {
            return Optional.of(read.get());
        } catch (IllegalArgumentException refused) {
            jobs.notice().set(Figures.sentence(String.valueOf(refused.getMessage())));
            return Optional.empty();
        }
    }

    private void show(Charted chart) {
        charted.set(Optional.empty());
        picked.set(chart.first);
        charted.set(Optional.of(chart));
    }

    /** Returns whether the room is the chart's own, or that with one of its points' values. */
    public boolean isCurrent() {
        Scenario room = edited.room.get();
        return charted.get()
                .filter(chart -> chart.room.grid().equals(room.grid())
                        && (chart.room.equals(room)
                                || withPicked(chart, chart.room).equals(tried(chart, room))))
                .isPresent();
    }

    private Scenario tried(Charted chart, Scenario room) {
        try {
            return withPicked(chart, room);
        } catch (IllegalArgumentException partIsGone) {
            return room;
        }
    }

    /** Plays the picked point's first siege, and leaves the room as it is. */
    public void playPicked() {
        if (isCurrent()) {
            charted.get()
                    .ifPresent(chart ->
                            playback.play(chart.points.get(picked.get()).played.get()));
        } else {
            jobs.notice().set("The room has changed since this chart was made. Sweep it again.");
        }
    }

    /** Gives the room the picked point's values, as one edit. */
    public void usePicked() {
        charted.get().ifPresent(chart -> edited.apply("use the chart's value", room -> withPicked(chart, room)));
    }

    private Scenario withPicked(Charted chart, Scenario room) {
        Point point = chart.points.get(picked.get());
        Scenario changed = room;
        for (int place = 0; place < chart.knobs.size(); place++) {
            Knob knob = chart.knobs.get(place);
            changed = knob.equals(Knob.SIZE)
                    ? changed.withTeam(point.played.get().defenders())
                    : changed.with(knob.key(), point.values.get(place));
        }
        return changed;
    }
}
