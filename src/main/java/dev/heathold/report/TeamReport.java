package dev.heathold.report;

import dev.heathold.analysis.ChosenTeam;
import dev.heathold.analysis.Layer;
import dev.heathold.format.Content;
import dev.heathold.format.json.Json;
import dev.heathold.format.json.JsonPrinter;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.render.Picture;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Units;
import dev.heathold.tactics.Team;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Positions for a team. */
public record TeamReport(ChosenTeam chosen) implements Report {
    public static final List<Format> FORMATS =
            List.of(Format.TABLE, Format.CSV, Format.JSON, Format.PNG, Format.SCENARIO);

    @Override
    public Content as(Format format) {
        return switch (format) {
            case TABLE ->
                table().asText()
                        .then(measure().map(line -> Results.lines("", line)).orElseGet(Results::lines));
            case CSV -> table().asCsv();
            case JSON -> JsonPrinter.document(json());
            case PNG -> Results.png(this::picture);
            case SCENARIO -> ScenarioWriter.write(chosen.manned());
            default -> throw Results.unsupported(format);
        };
    }

    /** Returns what simulation found, in a sentence. */
    public Optional<String> measure() {
        return chosen.refined()
                .map(found -> "On " + found.held().runs() + " fresh seeds" + SiegeWords.inEndlessSiege(room())
                        + " it holds " + SiegeWords.held(found.held(), room()) + "; unrefined, "
                        + Figures.fixed(found.unrefinedHeld().waves().mean(), 2) + " waves.");
    }

    private Scenario room() {
        return chosen.manned();
    }

    private int placeOf(Team.Member member) {
        return chosen.team().cells().indexOf(member.cell());
    }

    private Defender defenderOf(Team.Member member) {
        return room().defenders().get(placeOf(member));
    }

    private double scoreOf(Team.Member member) {
        return chosen.asManned().field().get(member.cell());
    }

    /** Returns the approaches that a member fires on, in words. */
    public String covers(Team.Member member) {
        Units units = Units.of(room());
        return member.covers().isEmpty()
                ? "no approach"
                : member.covers().stream()
                        .map(cover -> room().entranceLabel(cover.entrance()) + " for "
                                + (units.metresPerCell() > 0
                                        ? units.lengthInWords(cover.underFire())
                                        : Figures.count(Math.max(1, Math.round(cover.underFire())), "cell")))
                        .collect(Collectors.joining(", "));
    }

    /** As {@link #covers}, but of many approaches only their number and the longest stretch. */
    public String coversInBrief(Team.Member member) {
        int count = member.covers().size();
        if (count <= 1) {
            return covers(member);
        }
        double longest = member.covers().stream()
                .mapToDouble(cover -> cover.underFire())
                .max()
                .orElseThrow();
        String which = count <= 4
                ? member.covers().stream()
                        .map(cover -> room().letterOf(cover.entrance()))
                        .collect(Collectors.joining(", ", "entrances ", ""))
                : (count == room().entrances().size() ? "all " : "") + Figures.count(count, "entrance");
        return which + " for up to " + Units.of(room()).lengthInWords(longest);
    }

    private Table<Team.Member> table() {
        Table<Team.Member> table =
                new Table<>(chosen.team().members()).number("member", 0, member -> placeOf(member) + 1);
        addWho(table)
                .number("x", 0, member -> member.cell().x())
                .number("y", 0, member -> member.cell().y())
                .number("score", 3, this::scoreOf);
        return Results.withSourceColumns(table, room(), Team.Member::cell).text("covers", this::covers);
    }

    private Table<Team.Member> addWho(Table<Team.Member> table) {
        List<Defender> members =
                room().defenders().subList(0, chosen.team().members().size());
        if (members.stream().anyMatch(member -> !member.name().isEmpty())) {
            table.text("name", member -> defenderOf(member).name());
        }
        if (members.stream().anyMatch(member -> member.role().isPresent())) {
            table.text("role", member -> defenderOf(member).role().orElse(""));
        }
        return table;
    }

    private Json json() {
        Json.Members measured = chosen.refined()
                .map(found -> Results.held(found.held())
                        .with("unrefined", Results.held(found.unrefinedHeld()))
                        .withAll(Results.freshSeeds(found.sampling())))
                .orElseGet(Json::object);
        return Json.object()
                .with("positions", Json.array(chosen.team().members(), this::json))
                .withAll(measured)
                .withAll(Results.origin(room()));
    }

    private Json json(Team.Member member) {
        Json covers = Json.array(
                member.covers(),
                cover -> Json.object()
                        .with("entrance", cover.entrance())
                        .with("name", room().entrances().get(cover.entrance()).name())
                        .with("underFire", cover.underFire()));
        return Results.place(room(), member.cell())
                .with("name", defenderOf(member).name())
                .with("role", defenderOf(member).role().<Json>map(Json::of).orElseGet(Json::none))
                .with("score", scoreOf(member))
                .with("covers", covers);
    }

    private BufferedImage picture() {
        return Picture.of(
                Results.title(room(), "a team of " + chosen.team().members().size()),
                measure().orElse("Chosen together, to pool their fire on shared lanes."),
                List.of(Panel.alone("score", room(), chosen.asManned().field(), Layer.Unit.RATING, false, List.of())));
    }
}
