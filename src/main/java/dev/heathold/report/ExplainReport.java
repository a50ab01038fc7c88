package dev.heathold.report;

import dev.heathold.analysis.Explanation;
import dev.heathold.analysis.Explanation.Threat;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Units;
import dev.heathold.tactics.Contribution;
import java.util.List;
import java.util.Map;

/** Why one cell scores as it does. */
public record ExplainReport(Scenario scenario, Explanation explanation) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.JSON);

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                Results.lines(headline(explanation))
                        .then(explanation instanceof Explanation.Scored scored ? terms(scored) : Results.lines())
                        .then(
                                explanation.threats().stream()
                                                .anyMatch(threat -> threat.way().exists())
                                        ? threats()
                                        : Results.lines());
            case JSON -> JsonPrinter.document(json().withAll(Results.origin(scenario)));
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the verdict in one sentence. */
    public static String headline(Explanation explanation) {
        if (explanation instanceof Explanation.Scored scored) {
            return scored.cell() + " scores " + Figures.fixed(scored.position().score(), 3) + ", place "
                    + scored.position().rank() + " of " + Figures.count(scored.candidates(), "candidate")
                    + ". It loses most on " + scored.weakest().criterion() + ".";
        }
        return explanation.cell() + " is no candidate: " + ((Explanation.NoCandidate) explanation).reason() + ".";
    }

    private static Content terms(Explanation.Scored scored) {
        Table<Contribution> terms = new Table<>(scored.terms())
                .text("criterion", Contribution::criterion)
                .number("rating", 2, Contribution::rating)
                .number("weight", 2, Contribution::weight)
                .number("points", 3, Contribution::points)
                .number("of", 3, Contribution::possible)
                .text("why", Contribution::reason);
        return Results.lines("").then(terms.asText());
    }

    private Content threats() {
        Units units = Units.of(scenario);
        String unit = units.metresPerCell() > 0 ? ", m" : "";
        Table<Threat> threats = new Table<>(explanation.threats())
                .text("from", threat -> scenario.entranceLabel(threat.way().entrance()))
                .number("walk" + unit, 1, threat -> units.length(threat.way().walk()))
                .number(
                        "under fire" + unit,
                        1,
                        threat -> units.length(threat.way().underFire()));
        if (explanation.threats().stream().anyMatch(threat -> threat.way().toll() > 0)) {
            threats.number(
                    "at barriers, " + units.timeName(),
                    1,
                    threat -> units.time(threat.way().ticksAtBarriers(scenario)));
        }
        threats.number("danger", 3, Threat::danger).number("share %", 0, threat -> 100 * threat.share());
        return Results.lines("").then(threats.asText());
    }

    private Json.Members json() {
        if (explanation instanceof Explanation.Scored scored) {
            return Json.object()
                    .with("candidate", Json.of(true))
                    .withAll(RankReport.json(
                            scenario,
                            scored.position(),
                            scored.terms().stream().map(term -> Map.entry(term.criterion(), term.rating()))))
                    .with("candidates", scored.candidates())
                    .with("terms", Json.array(scored.terms(), ExplainReport::json))
                    .with("threats", Json.array(scored.threats(), this::json));
        }
        return Json.object()
                .with("candidate", Json.of(false))
                .withAll(Results.place(scenario, explanation.cell()))
                .with("reason", ((Explanation.NoCandidate) explanation).reason())
                .with("threats", Json.array(explanation.threats(), this::json));
    }

    private static Json json(Contribution term) {
        return Json.object()
                .with("criterion", term.criterion())
                .with("rating", term.rating())
                .with("weight", term.weight())
                .with("points", term.points())
                .with("reason", term.reason());
    }

    private Json json(Threat threat) {
        return Json.object()
                .with("entrance", threat.way().entrance())
                .with("name", scenario.entrances().get(threat.way().entrance()).name())
                .with("walk", threat.way().walk())
                .with("ticksAtBarriers", threat.way().ticksAtBarriers(scenario))
                .with("underFire", threat.way().underFire())
                .with("danger", threat.danger())
                .with("share", threat.share())
                .with("lane", Json.array(threat.way().lane(), ScenarioWriter::cell));
    }
}
