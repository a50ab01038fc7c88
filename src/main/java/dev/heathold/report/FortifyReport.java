package dev.heathold.report;

import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Layer;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Ghost;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The cells to build, in order of worth, each with its running gain. */
public record FortifyReport(Fortification advice) implements Report {
    public static final List<Format> FORMATS =
            List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.SCENARIO);

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                Results.lines(sentences().toArray(String[]::new))
                        .then(
                                advice.cells().isEmpty()
                                        ? Content.of("")
                                        : Results.lines("").then(table().asText()));
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG -> picture(manned(), "fortify", headline(), ghosts());
            case SCENARIO -> ScenarioWriter.write(advice.fortified());
            default -> throw Results.unsupported(format);
        };
    }

    private Scenario manned() {
        return advice.room().withTeam(advice.fortified().defenders());
    }

    /** Draws advice over the walk to the team, in which its reasons show. */
    static Content picture(Scenario room, String subject, String headline, List<Ghost> ghosts) {
        Field walk = Distance.from(
                room.grid(), room.defenders().stream().map(Defender::at).toList());
        return Results.png(() -> Picture.withGhosts(
                Results.title(room, subject),
                headline,
                Panel.alone("The walk to the team", room, walk, Layer.Unit.CELLS, false, List.of()),
                ghosts));
    }

    /** As in "+4.2%". */
    public static String percent(double share) {
        return Double.isFinite(share) ? Figures.signed(100 * share, 1) + "%" : "-";
    }

    public String headline() {
        String before = Figures.fixed(advice.before().waves().mean(), 2);
        if (advice.cells().isEmpty() && advice.move().isEmpty()) {
            return "The team holds " + before + " waves" + SiegeWords.inEndlessSiege(advice.room())
                    + ", and nothing is advised.";
        }
        return "With "
                + (advice.cells().isEmpty()
                        ? "a move alone"
                        : Figures.count(
                                advice.cells().size(),
                                advice.supplies().material().key() + " cell"))
                + (advice.move().isPresent() && !advice.cells().isEmpty() ? " and a move" : "") + ", the team holds "
                + Figures.fixed(advice.after().waves().mean(), 2) + " waves"
                + SiegeWords.inEndlessSiege(advice.room()) + " instead of " + before + ": "
                + percent(advice.shareOf(advice.gain())) + ".";
    }

    /** Returns why the budget wasn't spent, if it wasn't, or that the result is at its ceiling. */
    public Optional<String> ending() {
        return switch (advice.ending()) {
            case BUDGET_SPENT -> Optional.empty();
            case NO_MORE_GAIN ->
                Optional.of(
                        advice.cells().isEmpty()
                                ? "No cell that was tried helps by more than luck."
                                : "More cells add nothing.");
            case HOLDS_TO_THE_LIMIT ->
                Optional.of("The team holds to the limit of "
                        + Figures.count(advice.room().get(Settings.MAX_TICKS), "tick")
                        + ", so no further gain can be seen.");
        };
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>(List.of(headline()));
        advice.move()
                .ifPresent(move -> sentences.add("It moves to "
                        + move.team().stream()
                                .map(defender -> defender.at().toString())
                                .collect(Collectors.joining(", "))
                        + ", which alone gives " + percent(advice.shareOf(move.gain())) + "."));
        ending().ifPresent(sentences::add);
        sentences.add("Measured on " + Figures.count(advice.before().runs(), "fresh seed") + ".");
        return sentences;
    }

    public List<Ghost> ghosts() {
        int colour = switch (advice.supplies().material()) {
            case WALL -> Colours.WALL;
            case COVER -> Colours.COVER;
            case ROUGH -> Colours.SHUT;
            case BARRIER -> Colours.BARRIER;
        };
        return IntStream.range(0, advice.cells().size())
                .mapToObj(place -> new Ghost(
                        advice.cells().get(place).cell(),
                        place + 1,
                        colour,
                        percent(advice.shareOf(advice.cells().get(place).gain()))))
                .toList();
    }

    private Table<Fortification.Step> table() {
        Table<Fortification.Step> table = new Table<>(advice.cells())
                .number("rank", 0, step -> advice.cells().indexOf(step) + 1)
                .number("x", 0, step -> step.cell().x())
                .number("y", 0, step -> step.cell().y())
                .number("meanWaves", 2, step -> step.held().waves().mean())
                .estimate("gain", "gain", 2, Fortification.Step::gain)
                .number("percent", 1, step -> 100 * advice.shareOf(step.gain()))
                .number("timeouts", 0, step -> step.held().timeouts());
        return Results.withSourceColumns(table, advice.room(), Fortification.Step::cell);
    }

    private Json.Members gained(Measure held, Estimate gain) {
        return Results.held(held)
                .with("gain", gain.mean())
                .with("gainCi95", Json.numbers(gain.low(), gain.high()))
                .with("gainShare", advice.shareOf(gain));
    }

    private Json json() {
        return Json.object()
                .with("with", advice.supplies().material().key())
                .with("budget", advice.supplies().budget())
                .with(
                        "cells",
                        Json.array(
                                advice.cells(),
                                step -> Results.place(advice.room(), step.cell())
                                        .withAll(gained(step.held(), step.gain()))))
                .withAll(gained(advice.after(), advice.gain()))
                .with("before", Results.held(advice.before()))
                .with(
                        "move",
                        advice.move()
                                .<Json>map(move -> gained(move.held(), move.gain()))
                                .orElse(Json.none()))
                .with("ending", advice.ending().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .with("summary", String.join(" ", sentences()))
                .withAll(Results.freshSeeds(advice.sampling(), advice.before().runs()))
                .with("defenders", new ScenarioWriter(manned()).defenders())
                .withAll(Results.origin(advice.room()));
    }
}
