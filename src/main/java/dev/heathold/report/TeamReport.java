package dev.heathold.report;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import dev.heathold.tactics.Team.Member;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Positions for a team.
 *
 * @param refined how it did in simulation, if it was refined
 */
public record TeamReport(Scores scores, Team team, Optional<RefinedTeam> refined) implements Report {
    public static final List<Format> FORMATS =
            List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.SCENARIO);

    /** Chooses a team, and refines it if told how much to simulate. */
    public static TeamReport of(Analysis analysis, int size, Optional<Sampling> refining) {
        Optional<RefinedTeam> refined = refining.map(sampling -> RefinedTeam.of(analysis, size, sampling));
        Team team = refined.map(RefinedTeam::team).orElseGet(() -> Team.choose(analysis.scores(), size));
        return new TeamReport(analysis.scores(), team, refined);
    }

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                table().asText()
                        .then(measure().map(line -> Results.lines("", line)).orElseGet(Results::lines));
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG -> Results.png(this::picture);
            case SCENARIO -> ScenarioWriter.write(manned());
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns the room with the team in place of its defenders. */
    public Scenario manned() {
        return scores.scenario().withDefenders(Defender.standingOnEach(team.cells()));
    }

    /** Returns what simulation found, in a sentence. */
    public Optional<String> measure() {
        return refined.map(found -> "On " + found.sampling().finalRuns() + " fresh seeds it holds "
                + SiegeReport.inWords(found.held(), found.sampling().finalRuns()) + "; unrefined, "
                + Figures.fixed(found.unrefinedHeld().mean(), 1) + ".");
    }

    /** Returns the approaches that a member fires on, in words. */
    public String covers(Member member) {
        return member.covers().isEmpty()
                ? "no approach"
                : member.covers().stream()
                        .map(cover -> scores.scenario().entranceLabel(cover.entrance()) + " for "
                                + Figures.count(Math.max(1, Math.round(cover.underFire())), "cell"))
                        .collect(Collectors.joining(", "));
    }

    private Table<Member> table() {
        Table<Member> table = new Table<>(team.members())
                .number("member", 0, member -> team.members().indexOf(member) + 1)
                .number("x", 0, member -> member.cell().x())
                .number("y", 0, member -> member.cell().y())
                .number("score", 3, member -> scores.field().get(member.cell()));
        return Results.withSourceColumns(table, scores.scenario(), Member::cell).text("covers", this::covers);
    }

    private Json json() {
        Json.Members measured = refined.map(found -> Results.held(found.held())
                        .with("unrefined", Results.held(found.unrefinedHeld()))
                        .withAll(Results.freshSeeds(found.sampling())))
                .orElseGet(Json::object);
        return Json.object()
                .with("positions", Json.array(team.members(), this::json))
                .withAll(measured)
                .withAll(Results.origin(scores.scenario()));
    }

    private Json json(Member member) {
        Json covers = Json.array(
                member.covers(),
                cover -> Json.object()
                        .with("entrance", cover.entrance())
                        .with(
                                "name",
                                scores.scenario()
                                        .entrances()
                                        .get(cover.entrance())
                                        .name())
                        .with("underFire", cover.underFire()));
        return Results.place(scores.scenario(), member.cell())
                .with("score", scores.field().get(member.cell()))
                .with("covers", covers);
    }

    private BufferedImage picture() {
        return Picture.of(
                Results.title(scores.scenario(), "a team of " + team.members().size()),
                measure().orElse("Chosen together, to pool their fire on shared lanes."),
                List.of(Panel.alone("score", manned(), scores.field(), Layer.Unit.RATING, false, List.of())));
    }
}
