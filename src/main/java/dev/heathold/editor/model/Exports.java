package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Checks;
import dev.heathold.analysis.Layer;
import dev.heathold.format.AtomicFile;
import dev.heathold.format.export.CheckReport;
import dev.heathold.format.export.CompareReport;
import dev.heathold.format.export.ExplainReport;
import dev.heathold.format.export.Format;
import dev.heathold.format.export.LayerReport;
import dev.heathold.format.export.RankReport;
import dev.heathold.format.export.Report;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Model;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes results through the same reports as the command line, so that the bytes are the same. */
public final class Exports {
    /**
     * Something that can be exported.
     *
     * @param suffix ends the suggested name of the file
     * @param prepare notes what is on screen now, and returns the work of reporting on it
     */
    public record Export(
            String label, String suffix, List<Format> formats, Supplier<Function<Workers, Report>> prepare) {}

    private final Workspace work;

    Exports(Workspace work) {
        this.work = work;
    }

    public Export ranking() {
        return ranking("Ranked positions", "positions", false);
    }

    /** Returns all that can be exported at the moment. */
    public List<Export> all() {
        List<Export> exports = new ArrayList<>(List.of(ranking(), ranking("Every candidate", "candidates", true)));
        work.comparison.visible().stream()
                .map(pane -> pane.layer.get())
                .distinct()
                .forEach(layer -> exports.add(layer(layer)));
        exports.add(comparison());
        work.findings
                .why
                .result
                .get()
                .ifPresent(why -> exports.add(new Export(
                        "Why " + why.explanation().cell() + " scores so",
                        "why",
                        ExplainReport.FORMATS,
                        () -> workers -> new ExplainReport(why.room(), why.explanation()))));
        exports.add(warnings());
        return exports;
    }

    public void export(Export export, Format format) {
        Function<Workers, Report> report = export.prepare.get();
        String name = work.files.baseName() + "-" + export.suffix + "." + format.extension();
        work.dialogs
                .chooseToSave("Export: " + export.label, name, work.files.near())
                .ifPresent(path -> {
                    if (work.files.isSource(path)) {
                        work.dialogs.tell(
                                "Choose another name",
                                path + " is the room's own file, which an export never overwrites.");
                        return;
                    }
                    work.longJobs.start(
                            "Exporting " + path.getFileName(),
                            workers -> {
                                AtomicFile.checkWritable(path);
                                AtomicFile.write(path, report.apply(workers).as(format));
                                return path;
                            },
                            written -> work.notice.set("Exported " + written));
                });
    }

    private Export ranking(String label, String suffix, boolean every) {
        int top = work.findings.top.get();
        return ofRoom(
                label,
                suffix,
                RankReport.FORMATS,
                (analysis, log) -> new RankReport(
                        analysis.scores(),
                        every
                                ? analysis.scores().ranking(Integer.MAX_VALUE, 0)
                                : analysis.scores().ranking(top),
                        log));
    }

    private Export layer(Layer layer) {
        return ofRoom(
                "The " + layer.key() + " layer",
                layer.key(),
                LayerReport.FORMATS,
                (analysis, log) -> new LayerReport(
                        analysis.scenario(),
                        layer,
                        layer.in(analysis),
                        () -> RankReport.marked(analysis.scores().ranking(RankReport.DEFAULT_TOP)),
                        log));
    }

    private Export comparison() {
        Optional<Analysis> before = work.rooms.before.get();
        String name = fileLabel();
        return ofRoom(
                before.isPresent() ? "All models, before and now" : "All models compared",
                "models",
                CompareReport.FORMATS,
                (analysis, log) -> new CompareReport(
                        before.map(old -> List.of(
                                        new CompareReport.Room("before", old), new CompareReport.Room("now", analysis)))
                                .orElse(List.of(new CompareReport.Room(name, analysis))),
                        List.of(Model.values()),
                        List.of(),
                        log));
    }

    private Export warnings() {
        String name = fileLabel();
        return ofRoom(
                "Warnings",
                "warnings",
                CheckReport.FORMATS,
                (analysis, log) ->
                        new CheckReport(List.of(new CheckReport.Checked(name, null, List.of(), Checks.of(analysis)))));
    }

    private String fileLabel() {
        return work.files.file.get().map(Path::toString).orElse(work.files.title());
    }

    private Export ofRoom(
            String label, String suffix, List<Format> formats, BiFunction<Analysis, Boolean, Report> report) {
        return new Export(label, suffix, formats, () -> {
            Analysis analysis = work.rooms.now.get();
            boolean log = work.comparison.logHeat.get();
            return workers -> report.apply(analysis, log);
        });
    }
}
