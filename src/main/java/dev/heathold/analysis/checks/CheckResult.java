package dev.heathold.analysis.checks;

import dev.heathold.analysis.Expectation;
import dev.heathold.analysis.Warning;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.render.Figures;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What checking some files found. */
public final class CheckResult {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.JSON);

    /**
     * One file's findings.
     *
     * @param level its name, if each of the file's levels is checked; else empty
     * @param error why it couldn't be read, if so
     * @param doubts what was doubtful in the file itself
     * @param gate how it fared in the bands, if any were given
     */
    public record Checked(
            String file,
            String level,
            Optional<String> error,
            List<String> doubts,
            List<Warning> warnings,
            Optional<Gate> gate) {
        public int warningCount() {
            return doubts.size() + warnings.size();
        }

        public boolean hasFailed() {
            return error.isPresent()
                    || gate.filter(own -> own.refusal.isPresent()
                                    || !own.verdicts.stream().allMatch(Expectation.Verdict::isMet))
                            .isPresent();
        }
    }

    /**
     * A room's figures, each in its band or not.
     *
     * @param refusal why they couldn't be measured, if so
     */
    public record Gate(List<Expectation.Verdict> verdicts, Optional<String> refusal) {}

    private CheckResult() {}

    public static Result of(List<Checked> files) {
        Result result = new Result("", Scenario.of(Grid.parse(".")))
                .ofSeveralRooms("Check")
                .put("files", Json.array(files, CheckResult::json));
        for (Checked checked : files) {
            Consumer<String> line = text -> result.say(checked.file
                    + (checked.level.isEmpty() ? "" : ", level " + SafeText.quoted(checked.level)) + ": " + text);
            Stream.concat(checked.doubts.stream(), checked.warnings.stream().map(Warning::message))
                    .forEach(warning -> line.accept("warning: " + warning));
            checked.gate.ifPresent(gate -> {
                gate.verdicts.stream().map(CheckResult::words).forEach(line);
                gate.refusal.ifPresent(refusal -> line.accept("can't be measured: " + refusal));
            });
            line.accept(
                    checked.error.isPresent()
                            ? "can't be read"
                            : checked.hasFailed()
                                    ? "failed"
                                    : checked.warningCount() == 0
                                            ? "ok"
                                            : Figures.count(checked.warningCount(), "warning"));
        }
        return result;
    }

    private static String words(Expectation.Verdict verdict) {
        Expectation band = verdict.expectation();
        Estimate found = verdict.found();
        DoubleFunction<String> end = value -> Double.isFinite(value) ? Json.digitsOf(value) : "";
        return band.figure().key() + " is " + Words.bound(found) + Figures.fixed(found.mean(), 2)
                + Words.interval(found, 2)
                + (!verdict.isDecided()
                        ? ", so it can't be held to "
                        : verdict.isMet() ? ", within " : found.mean() < band.low() ? ", below " : ", above ")
                + end.apply(band.low()) + ".." + end.apply(band.high())
                + (verdict.isClose() ? " (close: other seeds may say otherwise)" : "")
                + SiegeNotes.warnings(verdict.timeouts()).stream()
                        .map(warning -> ". " + warning.replaceFirst("\\.$", ""))
                        .collect(Collectors.joining());
    }

    private static Json json(Checked checked) {
        Json.Members file = Json.object().with("file", checked.file);
        file = (checked.level.isEmpty() ? file : file.with("level", checked.level))
                .with("error", checked.error.or(() -> checked.gate.flatMap(Gate::refusal)))
                .with(
                        "warnings",
                        Stream.concat(
                                        checked.doubts.stream().map(doubt -> json("reading", Optional.empty(), doubt)),
                                        checked.warnings.stream()
                                                .map(warning -> json(
                                                        warning.kind().key(),
                                                        Optional.ofNullable(warning.cell()),
                                                        warning.message())))
                                .toList());
        return checked.gate.isEmpty()
                ? file
                : file.with(
                        "expectations",
                        Json.array(
                                checked.gate.get().verdicts,
                                verdict -> Json.object()
                                        .with(
                                                "key",
                                                verdict.expectation().figure().key())
                                        .with("low", verdict.expectation().low())
                                        .with("high", verdict.expectation().high())
                                        .withAll(Fields.estimate("value", verdict.found()))
                                        .with("met", verdict.isMet())
                                        .with("timeouts", verdict.timeouts().count())));
    }

    private static Json json(String kind, Optional<Cell> cell, String message) {
        return Json.object()
                .with("kind", kind)
                .with("x", cell.map(Cell::x))
                .with("y", cell.map(Cell::y))
                .with("message", message);
    }
}
