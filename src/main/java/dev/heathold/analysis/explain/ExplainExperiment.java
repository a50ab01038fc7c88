package dev.heathold.analysis.explain;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.analysis.rank.HoldList;
import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.report.Fields;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.words.Units;
import dev.heathold.tactics.Contribution;
import java.util.List;

/** Why one cell scores as it does. */
public final class ExplainExperiment implements Experiment {
    public static final Parameter<Cell> CELL = Parameter.value(
                    "cell", "X,Y", "", "The cell's column and row, from 0 at the top left", Typed::cell)
            .positional();

    @Override
    public Declaration declaration() {
        return new Declaration("Why", "Say why a cell scores as it does.")
                .taking(CELL, Parameters.MODEL)
                .that(Declaration.Trait.READS_PLUGINS)
                .on(Declaration.Page.NONE, "")
                .asIn("two-corners 1,1");
    }

    /** Returns the verdict in one sentence. */
    public static String headline(Explanation explanation) {
        if (explanation instanceof Explanation.Scored scored) {
            return scored.cell() + " scores " + Figures.fixed(scored.position().score(), 3) + ". By score it is number "
                    + scored.position().rank() + " of " + Figures.count(scored.candidates(), "cell")
                    + ". It has most still to gain where it gets "
                    + Figures.fixed(scored.weakest().points(), 2) + " of "
                    + Figures.fixed(scored.weakest().possible(), 2) + ": "
                    + scored.weakest().reason() + ".";
        }
        return explanation.cell() + " can't be held: " + ((Explanation.NoCandidate) explanation).reason() + ".";
    }

    @Override
    public Result run(Request request) {
        Analysis analysis = request.scored();
        Scenario room = analysis.scenario();
        Cell cell = request.get(CELL);
        if (!room.grid().contains(cell)) {
            throw new WrongCall(
                    cell + " is off the map. Use x from 0 to " + (room.grid().width() - 1) + " and y from 0 to "
                            + (room.grid().height() - 1) + ".");
        }
        Explanation explanation = Explanation.of(analysis, cell, request.workers);
        Result result = new Result("why " + cell, room)
                .say(headline(explanation))
                .put("candidate", explanation instanceof Explanation.Scored);
        if (explanation instanceof Explanation.Scored scored) {
            result.put(HoldList.byScore(analysis.scores(request.workers), 0, 0)
                            .table()
                            .asJson(HoldList.Row.of(scored.position())))
                    .put("candidates", scored.candidates())
                    .table(new Table<>("terms", scored.terms())
                            .text("criterion", Contribution::criterion)
                            .number("rating", 2, Contribution::rating)
                            .number("weight", 2, Contribution::weight)
                            .number("points", 3, Contribution::points)
                            .number("of", 3, Contribution::possible)
                            .forPeople()
                            .text("reason", Contribution::reason)
                            .headed("why"));
        } else {
            result.put(Fields.place(room, cell)).put("reason", ((Explanation.NoCandidate) explanation).reason());
        }
        return request.forALoneDefender(result)
                .table(threats(explanation.threats(), room))
                .maps("", () -> List.of(LayerLook.score(analysis.scores(request.workers), List.of(cell))));
    }

    /** People get lengths and times in the room's own units, and programs in cells and ticks. */
    private static Table<Explanation.Threat> threats(List<Explanation.Threat> threats, Scenario room) {
        Units units = Units.of(room);
        String unit = units.metresPerCell() > 0 ? ", m" : "";
        return new Table<>("threats", threats)
                .showing(threats.stream().anyMatch(threat -> threat.way().exists()) ? threats : List.of())
                .text("from", threat -> room.entranceLabel(threat.way().entrance()))
                .forPeople()
                .text("entrance", threat -> threat.way().entrance())
                .forPrograms()
                .text(
                        "name",
                        threat -> room.entrances().get(threat.way().entrance()).name())
                .forPrograms()
                .text("walk", threat -> threat.way().walk())
                .forPrograms()
                .number("walk" + unit, 1, threat -> units.length(threat.way().walk()))
                .forPeople()
                .text("underFire", threat -> threat.way().underFire())
                .forPrograms()
                .number(
                        "under fire" + unit,
                        1,
                        threat -> units.length(threat.way().underFire()))
                .forPeople()
                .text("ticksAtBarriers", threat -> threat.way().ticksAtBarriers(room))
                .forPrograms()
                .number(
                        "at barriers, " + units.timeName(),
                        1,
                        threat -> units.time(threat.way().ticksAtBarriers(room)))
                .forPeople()
                .shownIf(threats.stream().anyMatch(threat -> threat.way().penalty() > 0))
                .number("danger", 3, Explanation.Threat::danger)
                .text("share", Explanation.Threat::share)
                .forPrograms()
                .number("share %", 0, threat -> 100 * threat.share())
                .forPeople()
                .json("lane", threat -> threat.way().lane());
    }
}
