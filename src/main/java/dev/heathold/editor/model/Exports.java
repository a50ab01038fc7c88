package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.format.AtomicFile;
import dev.heathold.format.link.Links;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.report.CheckReport;
import dev.heathold.report.CompareReport;
import dev.heathold.report.ExplainReport;
import dev.heathold.report.Format;
import dev.heathold.report.LayerReport;
import dev.heathold.report.RankReport;
import dev.heathold.report.RankedLevel;
import dev.heathold.report.Report;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Writes results through the same reports as the command line, so that the bytes are the same. */
public final class Exports {
    /**
     * Something that can be exported.
     *
     * @param suffix ends the suggested name of the file
     * @param report does the work, given workers and whether heat is on a log scale
     */
    public record Export(
            String label, String suffix, List<Format> formats, BiFunction<Workers, Boolean, Report> report) {}

    private final Rooms rooms;
    private final Panes panes;
    private final LiveResults results;
    private final Value<List<ResultCard>> cards;
    private final RoomFile file;
    private final LongJobs longJobs;
    private final Dialogs dialogs;
    private final Value<String> notice;

    Exports(
            Rooms rooms,
            Panes panes,
            LiveResults results,
            Value<List<ResultCard>> cards,
            RoomFile file,
            LongJobs longJobs,
            Dialogs dialogs,
            Value<String> notice) {
        this.rooms = rooms;
        this.panes = panes;
        this.results = results;
        this.cards = cards;
        this.file = file;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
        this.notice = notice;
    }

    /** Returns all that can be exported of the room as it is now. */
    public List<Export> all() {
        Analysis analysis = rooms.now.get();
        String name = file.path.get().map(Path::toString).orElse(file.title());
        List<Export> exports = new ArrayList<>(List.of(ranking()));
        exports.add(new Export(
                "Every candidate",
                "candidates",
                RankReport.FORMATS,
                (workers, log) -> new RankReport(
                        analysis.scores(workers), analysis.scores(workers).ranking(Integer.MAX_VALUE, 0), log)));
        panes.visible().stream()
                .map(pane -> pane.layer.get())
                .distinct()
                .filter(layer -> !layer.equals(Layer.SURVIVAL))
                .forEach(layer -> exports.add(layer(analysis, layer)));
        List<CompareReport.Room> compared = rooms.before
                .get()
                .map(before -> pair(before, analysis))
                .orElse(List.of(new CompareReport.Room(name, analysis)));
        exports.add(new Export(
                compared.size() > 1 ? "All models, before and now" : "All models compared",
                "models",
                CompareReport.FORMATS,
                (workers, log) -> new CompareReport(compared, analysis.models(), List.of(), log, workers)));
        results.why
                .result
                .get()
                .ifPresent(why -> exports.add(new Export(
                        "Why " + why.explanation().cell() + " scores so",
                        "why",
                        ExplainReport.FORMATS,
                        (workers, log) -> new ExplainReport(why.room(), why.explanation()))));
        exports.add(new Export(
                "Warnings",
                "warnings",
                CheckReport.FORMATS,
                (workers, log) -> new CheckReport(
                        List.of(new CheckReport.Checked(name, null, List.of(), analysis.warnings(workers))))));
        cards.get().stream()
                .filter(result -> Names.areAllThatDiffers(result.room(), analysis.scenario()))
                .forEach(result -> exports.addAll(result.exports()));
        return exports;
    }

    public Export ranking() {
        Analysis analysis = rooms.now.get();
        int top = results.top.get();
        boolean distinct = results.distinct.get();
        return new Export(
                "Ranked positions",
                "positions",
                RankReport.FORMATS,
                (workers, log) -> distinct
                        ? RankReport.ofHilltops(
                                analysis.scores(workers),
                                analysis.scores(workers).distinct(top),
                                log)
                        : new RankReport(
                                analysis.scores(workers),
                                analysis.scores(workers).ranking(top),
                                log));
    }

    public void export(Export export, Format format) {
        boolean log = panes.logHeat.get();
        String name = file.baseName() + "-" + export.suffix + "." + format.extension();
        dialogs.chooseToSave("Export: " + export.label, name, file.near()).ifPresent(path -> {
            if (file.isSource(path)) {
                dialogs.tell(
                        "Choose another name",
                        path + " is the room's own file, or one that it draws on, which an export never overwrites.");
                return;
            }
            longJobs.start(
                    "Exporting " + path.getFileName(),
                    workers -> {
                        AtomicFile.checkWritable(path);
                        AtomicFile.write(path, export.report.apply(workers, log).as(format));
                        return path;
                    },
                    written -> notice.set("Exported " + written));
        });
    }

    /** Writes a copy of the linked Tiled map or LDtk project, with the ranking in it. */
    public void exportLevelCopy() {
        Analysis analysis = rooms.now.get();
        int top = results.top.get();
        boolean log = panes.logHeat.get();
        Path level = Links.existingFileOf(analysis.scenario().link().orElseThrow());
        String name = String.valueOf(level.getFileName()).replaceFirst("(\\.[^.]*)?$", "-ranked$0");
        List<Path> sources = file.sources();
        dialogs.chooseToSave("Export: a copy of the level", name, Optional.of(level))
                .ifPresent(path -> longJobs.start(
                        "Exporting " + path.getFileName(),
                        workers -> RankedLevel.of(new RankReport(
                                        analysis.scores(workers),
                                        analysis.scores(workers).ranking(top),
                                        log))
                                .write(path, sources),
                        remarks -> {
                            notice.set("Exported " + path);
                            file.remarks.set(remarks.stream()
                                    .filter(remark -> remark.kind() != RemarkKind.TAKEN)
                                    .map(Remark::toString)
                                    .toList());
                        }));
    }

    private static Export layer(Analysis analysis, Layer layer) {
        return new Export(
                "The " + layer.key() + " layer",
                layer.key(),
                LayerReport.FORMATS,
                (workers, log) -> new LayerReport(
                        analysis.scenario(), layer, layer.in(analysis, workers), () -> marked(analysis, workers), log));
    }

    static List<Cell> marked(Analysis analysis, Workers workers) {
        return RankReport.marked(analysis.scores(workers).ranking(RankReport.DEFAULT_TOP));
    }

    static List<CompareReport.Room> pair(Analysis before, Analysis now) {
        return List.of(new CompareReport.Room("before", before), new CompareReport.Room("now", now));
    }
}
