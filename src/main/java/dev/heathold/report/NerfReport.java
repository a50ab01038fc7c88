package dev.heathold.report;

import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Nerf;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Cell;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Ghost;
import dev.heathold.scenario.Defender;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The edits that weaken a spot, each with its effect there and on the room's best place. */
public record NerfReport(Nerf nerf) implements Report {
    public static final List<Format> FORMATS = FortifyReport.FORMATS;

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                Results.lines(sentences().toArray(String[]::new))
                        .then(
                                nerf.edits().isEmpty()
                                        ? Content.of("")
                                        : Results.lines("").then(table().asText()));
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG ->
                FortifyReport.picture(
                        nerf.room().withTeam(Defender.standingOnEach(nerf.spot())), "nerf", effect(), ghosts());
            case SCENARIO -> ScenarioWriter.write(nerf.nerfed());
            default -> throw Results.unsupported(format);
        };
    }

    /** As in "Open a wall". */
    public static String words(MapEdit.Kind kind) {
        return switch (kind) {
            case OPEN -> "Open a wall";
            case WIDEN -> "Widen a door";
            case ENTRANCE -> "Add an entrance";
            case COVER -> "Remove cover";
            case ROUGH -> "Clear rough ground";
            case BARRIER -> "Remove a barrier";
        };
    }

    /** As in "(45, 29) in the south-east wing". */
    public static String placeOf(Camp camp) {
        return camp.cells().get(0) + " in the " + camp.zone().name();
    }

    public String spot() {
        Cell first = nerf.at();
        return "A team of " + nerf.spot().size() + " holds "
                + Figures.fixed(nerf.held().waves().mean(), 2) + " waves" + SiegeWords.inEndlessSiege(nerf.room())
                + " at " + first
                + nerf.camps()
                        .zones()
                        .at(first)
                        .map(zone -> " in the " + zone.name())
                        .orElse("") + ".";
    }

    public String outcome() {
        return effect()
                + (nerf.edits().isEmpty()
                        ? ""
                        : " Dominance goes from "
                                + Figures.fixed(nerf.camps().dominance().mean(), 2) + " to "
                                + Figures.fixed(
                                        nerf.edits()
                                                .get(nerf.edits().size() - 1)
                                                .camps()
                                                .dominance()
                                                .mean(),
                                        2) + ".");
    }

    private String effect() {
        if (nerf.edits().isEmpty()) {
            return "No small edit that was tried weakens it.";
        }
        Nerf.Step last = nerf.edits().get(nerf.edits().size() - 1);
        return "With " + Figures.count(nerf.edits().size(), "edit") + ": " + FortifyReport.percent(nerf.spotShare(last))
                + " on the spot, and "
                + FortifyReport.percent(nerf.bestShare(last)) + " once the team has moved.";
    }

    public List<String> sentences() {
        List<String> sentences = new ArrayList<>(List.of(spot(), outcome()));
        for (Nerf.Step step : nerf.edits()) {
            sentences.add((sentences.size() - 1) + ". " + words(step.edit().kind()) + " at "
                    + step.edit().cells().stream().map(Cell::toString).collect(Collectors.joining(", "))
                    + ". The best place is then " + placeOf(step.camps().best()) + ".");
        }
        return sentences;
    }

    public List<Ghost> ghosts() {
        List<Ghost> ghosts = new ArrayList<>();
        for (int place = 0; place < nerf.edits().size(); place++) {
            Nerf.Step step = nerf.edits().get(place);
            for (Cell cell : step.edit().cells()) {
                ghosts.add(new Ghost(
                        cell,
                        place + 1,
                        step.edit().kind() == MapEdit.Kind.ENTRANCE ? Colours.ENTRANCE : Colours.NO_HEAT,
                        cell.equals(step.edit().cells().get(0)) ? FortifyReport.percent(nerf.spotShare(step)) : ""));
            }
        }
        return ghosts;
    }

    private Table<Nerf.Step> table() {
        return new Table<>(nerf.edits())
                .text("edit", step -> step.edit().kind().key())
                .number("x", 0, step -> step.edit().cells().get(0).x())
                .number("y", 0, step -> step.edit().cells().get(0).y())
                .number("cells", 0, step -> step.edit().cells().size())
                .number("spotWaves", 2, step -> step.held().waves().mean())
                .estimate("change", "change", 2, Nerf.Step::change)
                .number(
                        "bestWaves",
                        2,
                        step -> step.camps().best().held().waves().mean())
                .number("bestX", 0, step -> step.camps().best().cells().get(0).x())
                .number("bestY", 0, step -> step.camps().best().cells().get(0).y())
                .number("dominance", 2, step -> step.camps().dominance().mean());
    }

    private Json.Members cells(Cell first, List<Cell> cells, Measure held) {
        return Results.place(nerf.room(), first)
                .with("cells", Json.array(cells, ScenarioWriter::cell))
                .withAll(Results.held(held));
    }

    private Json.Members lead(Camps camps) {
        return Json.object()
                .with(
                        "best",
                        cells(
                                        camps.best().cells().get(0),
                                        camps.best().cells(),
                                        camps.best().held())
                                .with("zone", camps.best().zone().name()))
                .with("dominance", camps.dominance().mean())
                .with(
                        "dominanceCi95",
                        Json.numbers(camps.dominance().low(), camps.dominance().high()));
    }

    private Json json() {
        return Json.object()
                .with("spot", cells(nerf.at(), nerf.spot(), nerf.held()))
                .withAll(lead(nerf.camps()))
                .with(
                        "edits",
                        Json.array(
                                nerf.edits(),
                                step -> Json.object()
                                        .with("edit", step.edit().kind().key())
                                        .withAll(cells(
                                                step.edit().cells().get(0),
                                                step.edit().cells(),
                                                step.held()))
                                        .with("change", step.change().mean())
                                        .with(
                                                "changeCi95",
                                                Json.numbers(
                                                        step.change().low(),
                                                        step.change().high()))
                                        .with("spotShare", nerf.spotShare(step))
                                        .with("bestShare", nerf.bestShare(step))
                                        .withAll(lead(step.camps()))))
                .with("timeouts", Json.ofWhole(nerf.timeouts().count()))
                .withAll(Results.freshSeeds(nerf.sampling(), nerf.held().runs()))
                .withAll(Results.origin(nerf.room()));
    }
}
