package dev.heathold.analysis.nerf;

import dev.heathold.analysis.Camp;
import dev.heathold.analysis.Camps;
import dev.heathold.analysis.Circles;
import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Nerf;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Cell;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Ghost;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.runs.Runs;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The edits that weaken a spot, each with its effect there and on the room's best place. */
public final class NerfExperiment implements Experiment {
    private static final List<MapEdit.Kind> ALL_KINDS = List.of(MapEdit.Kind.values());
    public static final Parameter<Integer> EDITS = Parameter.whole(
                    "edits", "N", Nerf.Aim.DOMINANT.edits(), 1, Nerf.MAX_EDITS, "The most edits")
            .inEditor("Up to");
    public static final Parameter<List<MapEdit.Kind>> KINDS = Parameter.several(
                    "with",
                    "EDIT",
                    Parameter.Arity.LIST,
                    "Some of open, widen, entrance, cover, rough, barrier and block; by default, all.",
                    word -> Typed.oneOf(word, ALL_KINDS, MapEdit.Kind::key))
            .offering(Parameter.Control.CHOICES, Parameter.keysOf(ALL_KINDS))
            .byDefault(Parameter.keysOf(ALL_KINDS))
            .inEditor("edits of these kinds");
    public static final Parameter<Optional<Cell>> AT = Parameter.optional(
                    "at", "X,Y", "Weaken the spot on this cell, in place of the best one.", Typed::cell)
            .inEditor(Parameter.Control.CELL, "Not the best spot, but");

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Weaken",
                        "Find the few small edits that most weaken the room's best spot, and say where players would go then.")
                .taking(EDITS, KINDS, AT, Parameters.SIZE, Parameters.REFINE, Parameters.SEARCH_RUNS, Parameters.SEED)
                .that(Declaration.Trait.PLAYS_A_BOT)
                .alsoWriting(Format.SCENARIO)
                .on(Declaration.Page.REVIEW, "Weaken the best spot")
                .asIn("office", "room.json --at 35,24 --with open,widen --format scenario -o fairer.json");
    }

    private static Nerf.Aim aim(Request request) {
        return new Nerf.Aim(request.get(AT), request.get(EDITS), Set.copyOf(request.get(KINDS)));
    }

    @Override
    public Optional<Workload> workload(Request request) {
        return Optional.of(Nerf.workload(
                request.room().analysis(), request.lineup(), aim(request), request.sampling(), request.workers));
    }

    @Override
    public Result run(Request request) {
        Nerf nerf =
                Nerf.of(request.room().analysis(), request.lineup(), aim(request), request.sampling(), request.workers);
        Scenario room = nerf.room();
        Optional<Nerf.Step> last = nerf.edits().stream().reduce((earlier, later) -> later);
        String effect = last.map(step -> "With " + Figures.count(nerf.edits().size(), "edit") + ": "
                        + onSpot(nerf, step) + " on the spot, and " + Words.bound(boundOnBest(nerf, step))
                        + Figures.signed(100 * nerf.bestShare(step), 1)
                        + "% once the team has moved.")
                .orElse(
                        nerf.held().timeouts() > 0
                                ? "Whether an edit weakens it can't be told, since its sieges were cut short."
                                : "No small edit that was tried weakens it.");
        Result result = new Result("nerf", room)
                .say("A team of " + nerf.spot().size() + " holds " + Words.waves(nerf.held())
                        + Words.inEndlessSiege(room) + " at " + nerf.at()
                        + nerf.camps()
                                .zones()
                                .at(nerf.at())
                                .map(zone -> " in the " + zone.name())
                                .orElse("") + ".")
                .say(effect
                        + last.map(step -> " The best camp goes from "
                                        + SiegeNotes.inBrief(nerf.camps().best().held()) + " to "
                                        + SiegeNotes.inBrief(step.camps().best().held())
                                        + " waves, and its lead over the next from "
                                        + Words.figure(nerf.camps().dominance(), 2) + " to "
                                        + Words.figure(step.camps().dominance(), 2) + ".")
                                .orElse(""));
        nerf.circles()
                .flatMap(Circles::winner)
                .ifPresent(winner -> result.say("A loop wins the level"
                        + (room.openings().hasStages() ? " once every gate is open" : "")
                        + ": one player holds "
                        + Words.waves(winner.held()) + " on it, and " + Words.waves(winner.camp())
                        + " in the best camp. "
                        + nerf.edits().stream()
                                .flatMap(step -> step.circles().stream())
                                .reduce((earlier, later) -> later)
                                .map(NerfExperiment::loopsLeft)
                                .orElse("No cover of a few cells breaks it.")));
        nerf.edits().forEach(step -> result.changes.add(change(nerf, step, result.changes.size() + 1)));
        request.conditions(result, nerf.spot().size());
        SiegeNotes.cutShort(result, nerf.timeouts())
                .put("spot", team(room, nerf.at(), nerf.spot(), nerf.held()))
                .put(lead(room, nerf.camps()));
        return result.table(new Table<>("edits", nerf.edits())
                        .text("edit", step -> step.edit().kind())
                        .place(room, step -> Optional.of(step.edit().cells().get(0)))
                        .number("cells", 0, step -> step.edit().cells().size())
                        .only(Table.Reader.TEXT, Table.Reader.CSV)
                        .json("cells", step -> step.edit().cells())
                        .text("spotWaves", step -> step.held().waves().mean())
                        .bounded(step -> step.held().waves().bound())
                        .only(Table.Reader.CSV)
                        .measure(Nerf.Step::held)
                        .estimate("change", "change", Nerf.Step::change, change -> Words.gain(change, 2))
                        .text("spotShare", nerf::spotShare)
                        .bounded(step -> step.change().bound())
                        .forPrograms()
                        .text("bestShare", nerf::bestShare)
                        .bounded(step -> boundOnBest(nerf, step))
                        .forPrograms()
                        .text("best place then", step -> placeOf(step.camps().best()))
                        .forPeople()
                        .text(
                                "bestWaves",
                                step -> step.camps().best().held().waves().mean())
                        .bounded(step -> step.camps().best().held().waves().bound())
                        .only(Table.Reader.CSV)
                        .text(
                                "bestX",
                                step -> step.camps().best().cells().get(0).x())
                        .only(Table.Reader.CSV)
                        .text(
                                "bestY",
                                step -> step.camps().best().cells().get(0).y())
                        .only(Table.Reader.CSV)
                        .estimate(
                                "dominance",
                                "dominance",
                                step -> step.camps().dominance(),
                                lead -> Words.figure(lead, 2))
                        .only(Table.Reader.TEXT, Table.Reader.CSV)
                        .json(step -> lead(room, step.camps()))
                        .json(
                                "loopWaves",
                                step -> step.circles()
                                        .flatMap(Circles::best)
                                        .map(lap -> lap.held().waves().mean())))
                .put(SiegeNotes.measuredOn(nerf.sampling(), nerf.held()))
                .maps(effect, () -> List.of(LayerLook.walkToTeam(room.withTeam(Defender.standingOnEach(nerf.spot())))));
    }

    private static String loopsLeft(Circles circles) {
        return circles.best()
                .map(lap -> "Once it is blocked, the best loop holds " + Words.waves(lap.held()) + ".")
                .orElse("Once it is blocked, no loop is left.");
    }

    private static Estimate.Bound boundOnBest(Nerf nerf, Nerf.Step step) {
        return Runs.boundOf(
                step.camps().best().held().timeouts() > 0,
                nerf.camps().best().held().timeouts() > 0);
    }

    private static String onSpot(Nerf nerf, Nerf.Step step) {
        return Words.percent(step.change(), nerf.held().waves().mean());
    }

    private static String placeOf(Camp camp) {
        return camp.cells().get(0) + " in the " + camp.zone().name() + ", " + Words.waves(camp.held());
    }

    private static Result.Change change(Nerf nerf, Nerf.Step step, int number) {
        MapEdit edit = step.edit();
        String words = switch (edit.kind()) {
            case OPEN -> "Open a wall";
            case WIDEN -> "Widen a door";
            case ENTRANCE -> "Add an entrance";
            case COVER -> "Remove cover";
            case ROUGH -> "Clear rough ground";
            case BARRIER -> "Remove a barrier";
            case BLOCK -> "Block a loop with cover";
        };
        String effect = step.circles().isPresent() ? "loop" : onSpot(nerf, step);
        return new Result.Change(
                number + ". " + words + " at " + edit.cells().get(0),
                effect,
                step.circles()
                        .map(NerfExperiment::loopsLeft)
                        .orElse("New best: " + placeOf(step.camps().best()) + "."),
                edit.cells().stream()
                        .map(cell -> new Ghost(
                                cell,
                                number,
                                edit.kind() == MapEdit.Kind.ENTRANCE
                                        ? Colours.ENTRANCE
                                        : edit.kind() == MapEdit.Kind.BLOCK ? Colours.COVER : Colours.NO_HEAT,
                                cell.equals(edit.cells().get(0)) ? effect : ""))
                        .toList(),
                false,
                edit::applyTo);
    }

    private static Json.Members team(Scenario room, Cell first, List<Cell> cells, Measure held) {
        return Fields.place(room, first).with("cells", cells).withAll(Fields.measure(held));
    }

    private static Json.Members lead(Scenario room, Camps camps) {
        Camp best = camps.best();
        return Json.object()
                .with(
                        "best",
                        team(room, best.cells().get(0), best.cells(), best.held())
                                .with("zone", best.zone().name()))
                .withAll(Fields.estimate("dominance", camps.dominance()));
    }
}
