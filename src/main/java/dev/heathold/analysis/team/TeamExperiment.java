package dev.heathold.analysis.team;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.analysis.search.Manning;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Field;
import dev.heathold.render.Figures;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.words.Units;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Positions for a team. */
public final class TeamExperiment implements Experiment {
    public static final Parameter<Boolean> REFINE = Parameter.flag(
                    "refine", "Improve the team by simulation, which takes longer.")
            .inEditor("Refine");
    public static final Parameter<List<String>> ROLES = Parameter.several(
                    "roles",
                    "ROLE",
                    Parameter.Arity.LIST,
                    "A role for each member. With a larger --size, the rest have none.",
                    String::strip)
            .inEditor(Parameter.Control.ROLES, "");

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Team",
                        "Choose positions for a team together, so that they pool their fire, and say which approaches each covers.")
                .taking(Parameters.SIZE, REFINE, ROLES, Parameters.MODEL, Parameters.RUNS, Parameters.SEED)
                .that(Declaration.Trait.READS_PLUGINS, Declaration.Trait.PLAYS_A_BOT, Declaration.Trait.PLACES_A_TEAM)
                .alsoWriting(Format.SCENARIO)
                .on(Declaration.Page.REVIEW, "Place a team")
                .asIn(
                        "scenarios/office.json --size 3",
                        "room.json --roles sniper,medic,medic",
                        "room.json --size 3 --refine --format scenario -o manned.json");
    }

    @Override
    public Result run(Request request) {
        request.simulatesOnlyWith("--refine", request.get(REFINE));
        Analysis analysis = request.scored();
        Lineup lineup = lineup(request, analysis.scenario());
        Optional<RefinedTeam> refined = Optional.of(request.sampling())
                .filter(sampling -> request.get(REFINE))
                .map(sampling -> RefinedTeam.of(analysis, lineup, sampling, request.workers));
        Team team = refined.map(RefinedTeam::team)
                .orElseGet(() -> lineup.choose(analysis.scores(request.workers), request.workers));
        Scenario manned = lineup.manned(team.cells());
        Field score = analysis.then(manned).scores(request.workers).field();
        Result result = new Result("a team of " + lineup.size(), manned).table(table(team, manned, score));
        result.changes.add(Result.Change.of("place team", room -> manned));
        result.isTakenIn = Optional.of(analysis.scenario()::equals);
        refined.ifPresent(found -> result.say("On " + found.held().runs() + " fresh seeds"
                        + Words.inEndlessSiege(manned) + " it holds " + Words.held(found.held(), manned)
                        + "; unrefined, " + Words.waves(found.unrefinedHeld()) + ".")
                .put(Fields.held(found.held().waves(), found.held().ticks()))
                .put("unrefined", Fields.measure(found.unrefinedHeld()))
                .put(SiegeNotes.freshSeeds(found.sampling(), found.held().runs())));
        refined.ifPresent(found -> SiegeNotes.cutShort(result, found.timeouts()));
        return result.maps(
                refined.isPresent() ? "" : "Chosen together, to pool their fire on shared lanes.",
                () -> List.of(LayerLook.panel("score", manned, score, Layer.Unit.RATING, false, List.of())));
    }

    private static Lineup lineup(Request request, Scenario room) {
        List<String> roles = request.get(ROLES);
        if (roles.isEmpty()) {
            return WrongCall.unless("--size", () -> Manning.lineup(room, request.size()));
        }
        int size = Typed.inRange(
                "--size", request.size().orElse(roles.size()), Math.min(Team.MAX_SIZE, roles.size()), Team.MAX_SIZE);
        return WrongCall.unless(
                "--roles",
                () -> Lineup.ofRoles(
                        room,
                        Stream.concat(roles.stream(), Stream.generate(() -> ""))
                                .limit(size)
                                .toList()));
    }

    private static Table<Team.Member> table(Team team, Scenario room, Field score) {
        List<Defender> members = room.defenders().subList(0, team.members().size());
        Function<Team.Member, Defender> who =
                member -> members.get(team.members().indexOf(member));
        return new Table<>("positions", team.members())
                .number("member", 0, member -> team.members().indexOf(member) + 1)
                .notOnCard()
                .text("name", member -> who.apply(member).name())
                .shownIf(members.stream().anyMatch(member -> !member.name().isEmpty()))
                .notOnCard()
                .text("role", member -> who.apply(member).role())
                .shownIf(members.stream().anyMatch(member -> member.role().isPresent()))
                .notOnCard()
                .place(room, member -> Optional.of(member.cell()))
                .number("score", 3, member -> score.get(member.cell()))
                .notOnCard()
                .text("covers", member -> covers(member, room))
                .only(Table.Reader.TEXT, Table.Reader.CSV)
                .text("covers", member -> coversInBrief(member, room))
                .only(Table.Reader.CARD)
                .json(
                        "covers",
                        member -> Json.array(
                                member.covers(),
                                cover -> Json.object()
                                        .with("entrance", cover.entrance())
                                        .with(
                                                "name",
                                                room.entrances()
                                                        .get(cover.entrance())
                                                        .name())
                                        .with("underFire", cover.underFire())));
    }

    private static String covers(Team.Member member, Scenario room) {
        Units units = Units.of(room);
        return member.covers().isEmpty()
                ? "no approach"
                : member.covers().stream()
                        .map(cover -> room.entranceLabel(cover.entrance()) + " for "
                                + (units.metresPerCell() > 0
                                        ? units.lengthInWords(cover.underFire())
                                        : Figures.count(Math.max(1, Math.round(cover.underFire())), "cell")))
                        .collect(Collectors.joining(", "));
    }

    /** Of many approaches, gives only their number and the longest stretch. */
    private static String coversInBrief(Team.Member member, Scenario room) {
        int count = member.covers().size();
        if (count <= 1) {
            return covers(member, room);
        }
        double longest = member.covers().stream()
                .mapToDouble(Team.Cover::underFire)
                .max()
                .orElseThrow();
        String which = count <= 4
                ? member.covers().stream()
                        .map(cover -> room.letterOf(cover.entrance()))
                        .collect(Collectors.joining(", ", "entrances ", ""))
                : (count == room.entrances().size() ? "all " : "") + Figures.count(count, "entrance");
        return which + " for up to " + Units.of(room).lengthInWords(longest);
    }
}
