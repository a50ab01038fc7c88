package dev.heathold.report;

import dev.heathold.analysis.Expectation;
import dev.heathold.analysis.Warning;
import dev.heathold.format.Content;
import dev.heathold.format.SafeText;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.sim.Estimate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What checking some files found. */
public record CheckReport(List<Checked> files) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.JSON);

    /**
     * One file's findings.
     *
     * @param level its name, if each of the file's levels is checked; else empty
     * @param error why it couldn't be read, if so
     * @param readingWarnings what was doubtful in the file itself
     * @param gate how it fared in the bands, if any were given
     */
    public record Checked(
            String file,
            String level,
            @Nullable String error,
            List<String> readingWarnings,
            List<Warning> warnings,
            Optional<Gate> gate) {
        public Checked(String file, @Nullable String error, List<String> readingWarnings, List<Warning> warnings) {
            this(file, "", error, readingWarnings, warnings, Optional.empty());
        }

        public Checked with(Gate result) {
            return new Checked(file, level, error, readingWarnings, warnings, Optional.of(result));
        }

        public int warningCount() {
            return readingWarnings.size() + warnings.size();
        }

        public boolean hasFailed() {
            return error != null
                    || gate.filter(own -> own.refusal != null
                                    || !own.verdicts.stream().allMatch(Expectation.Verdict::isMet))
                            .isPresent();
        }

        private String name() {
            return level.isEmpty() ? file : file + ", level " + SafeText.quoted(level);
        }
    }

    /**
     * A room's figures, each in its band or not.
     *
     * @param refusal why they couldn't be measured, if so
     */
    public record Gate(
            List<Expectation.Verdict> verdicts, @Nullable String refusal) {}

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE -> text();
            case JSON -> JsonPrinter.document(Json.object().with("files", Json.array(files, CheckReport::json)), 4);
            default -> throw Results.unsupported(format);
        };
    }

    private Content text() {
        List<String> lines = new ArrayList<>();
        for (Checked checked : files) {
            String name = checked.name();
            checked.readingWarnings.forEach(warning -> lines.add(name + ": warning: " + warning));
            checked.warnings.forEach(warning -> lines.add(name + ": warning: " + warning.message()));
            checked.gate.ifPresent(gate -> gate.verdicts.forEach(verdict -> lines.add(name + ": " + words(verdict))));
            checked.gate.map(Gate::refusal).ifPresent(refusal -> lines.add(name + ": can't be measured: " + refusal));
            String verdict = checked.warningCount() == 0 ? "ok" : Figures.count(checked.warningCount(), "warning");
            lines.add(
                    name + ": " + (checked.error != null ? "can't be read" : checked.hasFailed() ? "failed" : verdict));
        }
        return Results.lines(lines.toArray(String[]::new));
    }

    private static Json json(Checked checked) {
        List<Json> warnings = new ArrayList<>();
        checked.readingWarnings.forEach(message -> warnings.add(json("reading", null, message)));
        checked.warnings.forEach(
                warning -> warnings.add(json(warning.kind().key(), warning.cell(), warning.message())));
        Optional<String> error = Optional.ofNullable(checked.error).or(() -> checked.gate.map(Gate::refusal));
        return Json.object()
                .with("file", checked.file)
                .withAll(checked.level.isEmpty() ? Json.object() : Json.object().with("level", checked.level))
                .with("error", error.map(Json::of).orElse(Json.none()))
                .with("warnings", new Json.Items(warnings, 0))
                .withAll(checked.gate
                        .map(gate -> Json.object().with("expectations", Json.array(gate.verdicts, CheckReport::json)))
                        .orElseGet(Json::object));
    }

    private static String words(Expectation.Verdict verdict) {
        Expectation band = verdict.expectation();
        Estimate found = verdict.found();
        return band.figure().key() + " is " + Figures.fixed(found.mean(), 2)
                + (found.low() < found.high()
                        ? " (95% interval " + Figures.fixed(found.low(), 2) + " to " + Figures.fixed(found.high(), 2)
                                + ")"
                        : "")
                + (verdict.isMet() ? ", within " : found.mean() < band.low() ? ", below " : ", above ")
                + Table.exact(band.low()) + ".." + Table.exact(band.high())
                + (verdict.isClose() ? ". That is close: other seeds may say otherwise" : "")
                + (verdict.timeouts().count() > 0
                        ? ". " + verdict.timeouts().count() + " of "
                                + Figures.count(verdict.timeouts().sieges(), "siege")
                                + " timed out: raise simulation.maxTicks"
                        : "");
    }

    private static Json json(Expectation.Verdict verdict) {
        return Json.object()
                .with("key", verdict.expectation().figure().key())
                .with("low", verdict.expectation().low())
                .with("high", verdict.expectation().high())
                .with("value", verdict.found().mean())
                .with(
                        "ci95",
                        Json.numbers(verdict.found().low(), verdict.found().high()))
                .with("met", Json.of(verdict.isMet()))
                .with("timeouts", Json.ofWhole(verdict.timeouts().count()));
    }

    private static Json json(String kind, @Nullable Cell cell, String message) {
        return Json.object()
                .with("kind", kind)
                .with("x", cell == null ? Json.none() : Json.of(cell.x()))
                .with("y", cell == null ? Json.none() : Json.of(cell.y()))
                .with("message", message);
    }
}
