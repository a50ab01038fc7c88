package dev.heathold.report;

import dev.heathold.analysis.SiegeSummary;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.render.Film;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.Result;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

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
            case TABLE ->
                Results.lines(lines().toArray(String[]::new))
                        .then(Results.lines(""))
                        .then(new DefenderTotals(batch).asText());
            case CSV -> csv();
            case JSON -> JsonPrinter.document(json());
            case GIF -> film();
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the batch in a few aligned lines, for a terminal. */
    public List<String> lines() {
        Scenario room = batch.scenario();
        SiegeSummary summary = SiegeSummary.of(batch);
        int runs = batch.runs().size();
        long first = batch.runs().get(0).seed();
        List<String> lines = new ArrayList<>();
        lines.add("Runs      " + runs
                + (runs == 1 ? ", seed " + first : ", seeds " + first + " to " + (first + runs - 1)));
        batch.botName().ifPresent(name -> lines.add("Bot       " + name));
        lines.add("Held      " + SiegeWords.held(batch.measure(), room));
        if (room.get(Settings.WAVE_COUNT) > 0) {
            lines.add("Won       " + Figures.percent(batch.measure().winRate()) + " of sieges of "
                    + Figures.count(room.get(Settings.WAVE_COUNT), "wave"));
        }
        lines.add("Outcomes  " + SiegeWords.outcomes(summary));
        lines.add("Kills     " + Figures.fixed(summary.meanKills(), 1) + " a run");
        if (batch.count(Outcome.UNREACHABLE) > 0) {
            lines.add("No entrance reaches a defender, so no tick was played.");
        }
        addCounts(
                lines,
                "Broke at  ",
                summary.places(),
                place -> place.at() + ", " + room.defenderLabel(place.defender()));
        addCounts(lines, "Broke by  ", summary.entrances(), room::entranceLabel);
        return lines;
    }

    private static <T> void addCounts(
            List<String> lines, String heading, List<SiegeSummary.Count<T>> counts, Function<T, String> describe) {
        String label = heading;
        for (SiegeSummary.Count<T> count : counts.subList(0, Math.min(BREACHES_LISTED, counts.size()))) {
            lines.add(label + describe.apply(count.what()) + ", in " + Figures.count(count.runs(), "run"));
            label = " ".repeat(heading.length());
        }
    }

    private static double firstBite(Result run) {
        return run.firstBite().isPresent() ? run.firstBite().getAsInt() : Double.NaN;
    }

    private static double ofBreach(Result run, ToDoubleFunction<Result.Breach> part) {
        return run.breach().map(part::applyAsDouble).orElse(Double.NaN);
    }

    private double wavesOf(Result run) {
        return batch.wavesOf((int) (run.seed() - batch.runs().get(0).seed()));
    }

    private Content csv() {
        return new Table<>(batch.runs())
                .number("seed", 0, Result::seed)
                .text("outcome", run -> run.outcome().key())
                .number("held", 1, Result::held)
                .number("ticks", 0, Result::ticks)
                .number("kills", 0, Result::kills)
                .number("firstFall", 0, run -> ofBreach(run, Result.Breach::tick))
                .number("firstBite", 0, SiegeReport::firstBite)
                .number("breachX", 0, run -> ofBreach(run, breach -> breach.at().x()))
                .number("breachY", 0, run -> ofBreach(run, breach -> breach.at().y()))
                .number("breachEntrance", 0, run -> ofBreach(run, Result.Breach::entrance))
                .number("waves", 2, this::wavesOf)
                .asCsv();
    }

    /** Returns the JSON fields that sum the batch up. */
    Json.Members overview() {
        Json.Members outcomes = Json.object();
        for (Outcome outcome : Outcome.values()) {
            outcomes = outcomes.with(outcome.key(), batch.count(outcome));
        }
        return Results.held(batch.measure())
                .with("winRate", batch.measure().winRate())
                .with("outcomes", outcomes)
                .with("meanKills", SiegeSummary.of(batch).meanKills())
                .with("defenders", new ScenarioWriter(batch.scenario()).defenders());
    }

    private Json json() {
        Json breaches = Json.array(
                SiegeSummary.of(batch).breaches(),
                count -> json(
                                count.what().place().at(),
                                count.what().place().defender(),
                                count.what().entrance())
                        .with("runs", count.runs()));
        return overview()
                .withAll(batch.botName()
                        .map(name -> Json.object().with("bot", name))
                        .orElse(Json.object()))
                .with("totals", new DefenderTotals(batch).json())
                .with("breaches", breaches)
                .with("runs", Json.array(batch.runs(), this::json))
                .withAll(Results.origin(batch.scenario()));
    }

    private Json json(Result run) {
        return Json.object()
                .with("seed", Json.ofWhole(run.seed()))
                .with("outcome", run.outcome().key())
                .with("held", run.held())
                .with("waves", wavesOf(run))
                .with("ticks", run.ticks())
                .with("kills", run.kills())
                .with("firstFall", ofBreach(run, Result.Breach::tick))
                .with("firstBite", firstBite(run))
                .with(
                        "breach",
                        run.breach()
                                .<Json>map(breach -> json(breach.at(), breach.defender(), breach.entrance()))
                                .orElseGet(Json::none));
    }

    private static Json.Members json(Cell at, int defender, int entrance) {
        return Json.object()
                .with("x", at.x())
                .with("y", at.y())
                .with("defender", defender)
                .with("entrance", entrance);
    }

    private Content film() {
        Scenario scenario = batch.scenario();
        Tactic tactic = scenario.get(Settings.TACTIC);
        String player =
                batch.botName().map(name -> name + ", ").orElse(tactic == Tactic.HOLD ? "" : tactic.key() + ", ");
        String title = Results.title(
                scenario,
                player + scenario.get(Settings.CHASE).key() + " chase, seed "
                        + batch.runs().get(0).seed());
        return Gif.of(new Film(batch, title, workers), workers);
    }
}
