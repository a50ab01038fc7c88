package dev.heathold.report;

import dev.heathold.analysis.Warning;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What checking some files found. */
public record CheckReport(List<Checked> files) implements Report {
    public static final List<Format> FORMATS = List.of(Format.TABLE, Format.JSON);

    /**
     * One file's findings.
     *
     * @param error why it couldn't be read, if so
     * @param readingWarnings what was doubtful in the file itself
     */
    public record Checked(String file, @Nullable String error, List<String> readingWarnings, List<Warning> warnings) {
        public int warningCount() {
            return readingWarnings.size() + warnings.size();
        }
    }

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
            checked.readingWarnings.forEach(warning -> lines.add(checked.file + ": warning: " + warning));
            checked.warnings.forEach(warning -> lines.add(checked.file + ": warning: " + warning.message()));
            String verdict = checked.warningCount() == 0 ? "ok" : Figures.count(checked.warningCount(), "warning");
            lines.add(checked.file + ": " + (checked.error != null ? "can't be read" : verdict));
        }
        return Results.lines(lines.toArray(String[]::new));
    }

    private static Json json(Checked checked) {
        List<Json> warnings = new ArrayList<>();
        checked.readingWarnings.forEach(message -> warnings.add(json("reading", null, message)));
        checked.warnings.forEach(
                warning -> warnings.add(json(warning.kind().key(), warning.cell(), warning.message())));
        return Json.object()
                .with("file", checked.file)
                .with("error", checked.error == null ? Json.none() : Json.of(checked.error))
                .with("warnings", new Json.Items(warnings, 0));
    }

    private static Json json(String kind, @Nullable Cell cell, String message) {
        return Json.object()
                .with("kind", kind)
                .with("x", cell == null ? Json.none() : Json.of(cell.x()))
                .with("y", cell == null ? Json.none() : Json.of(cell.y()))
                .with("message", message);
    }
}
