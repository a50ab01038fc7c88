package dev.heathold.editor.experiments;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.checks.CheckResult;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Host;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.explain.ExplainExperiment;
import dev.heathold.analysis.layers.CompareExperiment;
import dev.heathold.analysis.layers.HeatExperiment;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.editor.Workspace;
import dev.heathold.editor.map.LayerWords;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.io.Content;
import dev.heathold.files.link.Links;
import dev.heathold.grid.Workers;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;

/** Writes results by the same experiments as the command line, so that the bytes are the same. */
public final class Exports {
    /**
     * Something that can be exported.
     *
     * @param suffix ends the suggested name of the file
     */
    public record Export(
            String label, String suffix, List<Format> formats, BiFunction<Workers, Format, Content> content) {}

    private final Workspace work;

    public Exports(Workspace work) {
        this.work = work;
    }

    /** Returns all that can be exported of the room as it is now. */
    public List<Export> all() {
        Analysis now = work.rooms.now.get();
        String name = work.file.nameInResults();
        List<Request.Room> alone = List.of(new Request.Room(name, "", now));
        List<Export> exports = new ArrayList<>(List.of(
                ranking(),
                of(
                        "The score of every cell",
                        "candidates",
                        new RankExperiment(),
                        alone,
                        Map.of(RankExperiment.ALL, List.of("true"), Parameters.QUICK, List.of("true")))));
        work.panes.visible().stream()
                .map(pane -> pane.layer.get())
                .distinct()
                .filter(layer -> !layer.equals(Layer.SURVIVAL)
                        && !work.rooms.logged.get().containsKey(layer))
                .forEach(layer -> exports.add(of(
                        "The map: " + LayerWords.nameOf(layer, now.scenario()),
                        layer.key(),
                        new HeatExperiment(),
                        alone,
                        Map.of(
                                HeatExperiment.LAYER,
                                List.of(layer.key()),
                                Parameters.SIZE,
                                work.choices.wordsOf(Parameters.SIZE)))));
        List<Request.Room> compared =
                work.rooms.before.get().map(before -> pair(before, now)).orElse(alone);
        exports.add(of(
                compared.size() > 1 ? "All danger maps, before and now" : "All danger maps",
                "models",
                new CompareExperiment(),
                compared,
                Map.of()));
        work.results
                .why
                .result
                .get()
                .map(why -> why.explanation().cell())
                .ifPresent(cell -> exports.add(of(
                        "Why " + cell + " scores so",
                        "why",
                        new ExplainExperiment(),
                        alone,
                        Map.of(ExplainExperiment.CELL, List.of(cell.toString())))));
        exports.add(new Export(
                "Warnings",
                "warnings",
                CheckResult.FORMATS,
                (workers, format) -> CheckResult.of(List.of(new CheckResult.Checked(
                                name, "", Optional.empty(), List.of(), now.warnings(workers), Optional.empty())))
                        .as(format)));
        work.experiments.cards.get().stream().filter(Card::isCurrent).forEach(card -> exports.add(card.export()));
        return exports;
    }

    public Export ranking() {
        return of(
                "Ranked positions",
                "positions",
                new RankExperiment(),
                List.of(new Request.Room(work.file.nameInResults(), "", work.rooms.now.get())),
                work.positions.typed());
    }

    private Export of(
            String label,
            String suffix,
            Experiment experiment,
            List<Request.Room> rooms,
            Map<Parameter<?>, List<String>> given) {
        Declaration declared = experiment.declaration();
        Map<Parameter<?>, List<String>> typed = new HashMap<>(given);
        typed.put(Parameters.LOG_HEAT, work.choices.wordsOf(Parameters.LOG_HEAT));
        Function<Supplier<Result>, Result> guard = work.bots.guard();
        return new Export(
                label,
                suffix,
                declared.formats,
                (workers, format) -> guard.apply(
                                () -> new Request(declared, rooms, typed, new Host() {}, workers).putTo(experiment))
                        .as(format));
    }

    static List<Request.Room> pair(Analysis before, Analysis now) {
        return List.of(new Request.Room("before", "", before), new Request.Room("now", "", now));
    }

    public void export(Export export, Format format) {
        work.saving.export(
                "Export: " + export.label,
                "-" + export.suffix + "." + format.extension(),
                workers -> export.content.apply(workers, format));
    }

    /** Writes a copy of the linked Tiled map or LDtk project, with the ranking in it. */
    public void exportLevelCopy() {
        Analysis analysis = work.rooms.now.get();
        Map<Parameter<?>, List<String>> typed = work.positions.typed();
        boolean log = work.panes.logHeat.get();
        Path level = Links.existingFileOf(analysis.scenario().link().orElseThrow());
        String name = String.valueOf(level.getFileName()).replaceFirst("(\\.[^.]*)?$", "-ranked$0");
        List<Path> sources = work.file.sources();
        work.dialogs
                .chooseToSave("Export: a copy of the level", name, Optional.of(level))
                .ifPresent(path -> work.longJobs.start(
                        "Exporting " + path.getFileName(),
                        workers -> RankExperiment.levelCopy(
                                        RankExperiment.listFor(Positions.request(analysis, typed, workers)), log)
                                .write(path, sources),
                        remarks -> {
                            work.notice.set("Exported " + path);
                            work.file.remarks.set(remarks.stream()
                                    .filter(remark -> remark.kind() != RemarkKind.TAKEN)
                                    .map(Remark::toString)
                                    .toList());
                        }));
    }
}
