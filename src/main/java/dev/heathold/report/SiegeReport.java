package dev.heathold.report;

import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.render.Film;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;
import dev.heathold.sim.Result.Breach;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/**
 * How a batch of sieges went. As a GIF, it is a film of the first run.
 *
 * @param workers hear how far the filming has come
 */
public record SiegeReport(Batch batch, Workers workers) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.CSV, Format.JSON, Format.GIF);

    private static final int BREACHES_LISTED = 3;

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> Results.lines(summary().toArray(String[]::new));
            case CSV -> csv();
            case JSON -> JsonPrinter.document(json());
            case GIF -> film();
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the batch in a few lines for a person. */
    public List<String> summary() {
        List<Result> runs = batch.runs();
        long first = runs.get(0).seed();
        List<String> lines = new ArrayList<>();
        lines.add("Runs      " + runs.size()
                + (runs.size() == 1 ? ", seed " + first : ", seeds " + first + " to " + (first + runs.size() - 1)));
        lines.add("Held      " + inWords(batch.held(), runs.size()));
        lines.add("Outcomes  "
                + Arrays.stream(Outcome.values())
                        .filter(outcome -> batch.count(outcome) > 0)
                        .map(outcome -> batch.count(outcome) + " " + outcome.key())
                        .collect(Collectors.joining(", ")));
        lines.add("Kills     " + Figures.fixed(meanKills(), 1) + " a run");
        if (batch.count(Outcome.UNREACHABLE) > 0) {
            lines.add("No entrance reaches a defender, so no tick was played.");
        } else if (batch.count(Outcome.TIMEOUT) + batch.count(Outcome.CLEARED) > 0) {
            lines.add("A defender still standing at the end counts as holding only until then.");
        }
        addTally(
                lines,
                "Broke at  ",
                breach -> breach.at() + ", " + batch.scenario().defenderLabel(breach.defender()));
        addTally(lines, "Broke by  ", breach -> batch.scenario().entranceLabel(breach.entrance()));
        return lines;
    }

    /** Returns ticks with their interval, as in "412.5 ticks (95% interval 398.1 to 426.9)". */
    public static String inWords(Estimate ticks, int runs) {
        String interval =
                " (95% interval " + Figures.fixed(ticks.low(), 1) + " to " + Figures.fixed(ticks.high(), 1) + ")";
        return Figures.fixed(ticks.mean(), 1) + " ticks" + (runs > 1 ? interval : "");
    }

    private void addTally(List<String> lines, String heading, Function<Breach, String> describe) {
        String label = heading;
        for (Map.Entry<String, Long> entry :
                tally(describe).stream().limit(BREACHES_LISTED).toList()) {
            lines.add(label + entry.getKey() + ", in " + Figures.count(entry.getValue(), "run"));
            label = " ".repeat(heading.length());
        }
    }

    /** Counts the first falls by some trait, the commonest first. */
    private <T> List<Map.Entry<T, Long>> tally(Function<Breach, T> traitOf) {
        Map<T, Long> counts = new LinkedHashMap<>();
        batch.runs()
                .forEach(run -> run.breach().ifPresent(breach -> counts.merge(traitOf.apply(breach), 1L, Long::sum)));
        return counts.entrySet().stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .toList();
    }

    private double meanKills() {
        return (double) batch.runs().stream().mapToLong(Result::kills).sum()
                / batch.runs().size();
    }

    private static double firstBite(Result run) {
        return run.firstBite().isPresent() ? run.firstBite().getAsInt() : Double.NaN;
    }

    private static double ofBreach(Result run, ToDoubleFunction<Breach> part) {
        return run.breach().map(part::applyAsDouble).orElse(Double.NaN);
    }

    private Content csv() {
        return new Table<>(batch.runs())
                .number("seed", 0, Result::seed)
                .text("outcome", run -> run.outcome().key())
                .number("held", 1, Result::held)
                .number("ticks", 0, Result::ticks)
                .number("kills", 0, Result::kills)
                .number("firstFall", 0, run -> ofBreach(run, Breach::tick))
                .number("firstBite", 0, SiegeReport::firstBite)
                .number("breachX", 0, run -> ofBreach(run, breach -> breach.at().x()))
                .number("breachY", 0, run -> ofBreach(run, breach -> breach.at().y()))
                .number("breachEntrance", 0, run -> ofBreach(run, Breach::entrance))
                .asCsv();
    }

    /** Returns the JSON fields that sum the batch up. */
    Json.Members overview() {
        Json.Members outcomes = Json.object();
        for (Outcome outcome : Outcome.values()) {
            outcomes = outcomes.with(outcome.key(), batch.count(outcome));
        }
        return Results.held(batch.held())
                .with("outcomes", outcomes)
                .with("meanKills", meanKills())
                .with("defenders", new ScenarioWriter(batch.scenario()).defenders());
    }

    private Json json() {
        Json breaches =
                Json.array(tally(SiegeReport::json), entry -> entry.getKey().with("runs", entry.getValue()));
        return overview()
                .with("breaches", breaches)
                .with("runs", Json.array(batch.runs(), SiegeReport::json))
                .withAll(Results.origin(batch.scenario()));
    }

    private static Json json(Result run) {
        return Json.object()
                .with("seed", Json.ofWhole(run.seed()))
                .with("outcome", run.outcome().key())
                .with("held", run.held())
                .with("ticks", run.ticks())
                .with("kills", run.kills())
                .with("firstFall", ofBreach(run, Breach::tick))
                .with("firstBite", firstBite(run))
                .with("breach", run.breach().<Json>map(SiegeReport::json).orElseGet(Json::none));
    }

    private static Json.Members json(Breach breach) {
        return Json.object()
                .with("x", breach.at().x())
                .with("y", breach.at().y())
                .with("defender", breach.defender())
                .with("entrance", breach.entrance());
    }

    private Content film() {
        Scenario scenario = batch.scenario();
        long seed = batch.runs().get(0).seed();
        String title = Results.title(scenario, scenario.get(Settings.CHASE).key() + " chase, seed " + seed);
        return Gif.of(new Film(scenario, seed, title), workers);
    }
}
