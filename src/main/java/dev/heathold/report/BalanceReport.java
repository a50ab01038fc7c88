package dev.heathold.report;

import dev.heathold.analysis.Balance;
import dev.heathold.analysis.Target;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.render.KeyAxis;
import dev.heathold.render.LineChart;
import dev.heathold.render.PointChart;
import dev.heathold.sim.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;

/** The value that hits a target, and those that were tried on the way. */
public record BalanceReport(Balance balance) implements Report {
    public static final List<Format> FORMATS =
            List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.SCENARIO);

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                Results.lines(headline())
                        .then(Results.lines(doubts().toArray(String[]::new)))
                        .then(Results.lines(""))
                        .then(table().asText());
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG ->
                Results.png(() -> chart(balance.key())
                        .picture(Results.title(balance.balanced(), "balance"), headline(), doubts()));
            case SCENARIO -> ScenarioWriter.write(balance.balanced());
            default -> throw Results.unsupported(format);
        };
    }

    private boolean isOfWaves() {
        return balance.target().figure() == Target.Figure.WAVES;
    }

    public String headline() {
        return balance.key() + "=" + balance.value() + " gives " + result() + " on "
                + Figures.count(balance.confirmed().runs(), "fresh seed") + ".";
    }

    /** As in "12.04 waves (95% interval 11.90 to 12.18)". */
    public String result() {
        Estimate result = balance.target().in(balance.confirmed());
        return isOfWaves()
                ? SiegeWords.waves(result, balance.confirmed().runs())
                : "a win rate of " + Figures.fixed(result.mean(), 3) + " (95% interval "
                        + Figures.fixed(result.low(), 3) + " to " + Figures.fixed(result.high(), 3) + ")";
    }

    /** Returns a sentence if the target was missed, and one if the response isn't monotone. */
    public List<String> doubts() {
        String aim = isOfWaves()
                ? Json.digitsOf(balance.target().value()) + " waves"
                : "a win rate of " + Json.digitsOf(balance.target().value());
        List<String> doubts = new ArrayList<>(
                switch (balance.finding()) {
                    case HIT -> List.<String>of();
                    case ALL_BELOW ->
                        List.of("The range can't reach " + aim
                                + ": every value tried gives less, and this is the nearest.");
                    case ALL_ABOVE ->
                        List.of("The range can't reach " + aim
                                + ": every value tried gives more, and this is the nearest.");
                    case JUMPS ->
                        List.of("No value gives " + aim
                                + ": the result jumps past it, and this is the nearest. Try a finer setting.");
                    case UNCONFIRMED ->
                        List.of("Fresh seeds didn't confirm " + aim + " to within " + Figures.percent(Target.TOLERANCE)
                                + ". More runs would settle it.");
                });
        if (!balance.monotone()) {
            doubts.add(
                    "The response isn't monotone: it both rises and falls in this range, so other values may do as well.");
        }
        return doubts;
    }

    private Table<Balance.Probe> table() {
        return SweepReport.withMeasure(
                        new Table<>(balance.probes()).text(balance.key(), Balance.Probe::value), Balance.Probe::measure)
                .number("runs", 0, probe -> probe.measure().runs());
    }

    private Json json() {
        Estimate wins = new Target(Target.Figure.WIN_RATE, 1).in(balance.confirmed());
        return Json.object()
                .with("key", balance.key())
                .with("value", SweepReport.valueOf(balance.value()))
                .with(
                        "target",
                        Json.object()
                                .with(
                                        balance.target().figure().key(),
                                        balance.target().value()))
                .with("reached", Json.of(balance.finding() == Balance.Finding.HIT))
                .with(
                        "finding",
                        balance.finding().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .with("monotone", Json.of(balance.monotone()))
                .withAll(Results.held(balance.confirmed()))
                .with("winRate", wins.mean())
                .with("winRateCi95", Json.numbers(wins.low(), wins.high()))
                .withAll(Results.freshSeeds(
                        balance.sampling(), balance.confirmed().runs()))
                .with(
                        "probes",
                        Json.array(
                                balance.probes(),
                                probe -> Json.object()
                                        .with("value", SweepReport.valueOf(probe.value()))
                                        .withAll(Results.held(probe.measure()))
                                        .with("winRate", probe.measure().winRate())
                                        .with("runs", probe.measure().runs())))
                .with("defenders", new ScenarioWriter(balance.balanced()).defenders())
                .withAll(Results.origin(balance.balanced()));
    }

    /** Returns the chart of the values that were tried, in their order. */
    public PointChart chart(String titleOfKey) {
        return new LineChart(
                new KeyAxis(
                        titleOfKey,
                        balance.probes().stream().map(Balance.Probe::value).toList()),
                isOfWaves() ? SweepReport.WAVES_HELD : "Win rate",
                List.of(new LineChart.Line(
                        "",
                        balance.probes().stream()
                                .map(probe -> balance.target().in(probe.measure()))
                                .toList())),
                OptionalDouble.of(balance.target().value()));
    }
}
