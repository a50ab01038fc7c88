package dev.heathold.analysis.rank;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.RefinedTeam;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.analysis.places.BestPlace;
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
import dev.heathold.tactics.Scores;
import dev.heathold.tactics.Team;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Positions for a team. */
public final class TeamExperiment implements Experiment {

    private static final Parameter<List<String>> ROLES = Parameter.several(
            "roles",
            "ROLE",
            Parameter.Arity.LIST,
            "A role for each member. With a larger --size, the rest have none.",
            String::strip);

    @Override
    public Declaration declaration() {
        return new Declaration("Team", "Find where a team holds longest, and say which approaches each member covers.")
                .taking(
                        Parameters.SIZE,
                        Parameters.QUICK,
                        Parameters.REFINE,
                        ROLES,
                        Parameters.MODEL,
                        Parameters.SEARCH_RUNS,
                        Parameters.SEED)
                .that(Declaration.Trait.READS_PLUGINS, Declaration.Trait.PLAYS_A_BOT)
                .alsoWriting(Format.SCENARIO)
                .on(Declaration.Page.NONE, "")
                .asIn(
                        "office --size 3",
                        "room.json --roles sniper,medic,medic",
                        "room.json --size 3 --format scenario -o manned.json");
    }

    @Override
    public Result run(Request request) {
        request.simulatesNothing("with --quick", !request.get(Parameters.QUICK));
        Analysis analysis = request.scored();
        Lineup lineup = lineup(request, analysis.scenario());
        Optional<BestPlace> searched = searched(request, analysis, lineup);
        Optional<RefinedTeam> refined =
                searched.map(place -> RefinedTeam.of(analysis, lineup, request.sampling(), request.workers));
        Team team = refined.map(RefinedTeam::team)
                .orElseGet(() -> lineup.choose(analysis.scores(request.workers), request.workers));
        Scenario manned = lineup.manned(team.cells());
        Scores scores = analysis.then(manned).scores(request.workers);
        Result result = new Result("a team of " + lineup.size(), manned).table(table(team, manned, scores.field()));
        result.changes.add(Result.Change.of("place team", room -> manned));

        if (refined.isEmpty()) {
            result.say("Placed by the score alone, to pool their fire. No siege was played.");
        }
        refined.ifPresent(found -> SiegeNotes.cutShort(result, found.timeouts())
                .say("In the "
                        + searched.orElseThrow().zones().of(team.cells()).name()
                        + " it holds " + Words.figure(found.held().waves(), 1) + " waves" + Words.inEndlessSiege(manned)
                        + ", over " + Figures.count(found.held().runs(), "siege")
                        + ". Where the score alone would put it, it holds "
                        + Words.figure(found.unrefinedHeld().waves(), 1) + "."
                        + (found.held().runs() < found.sampling().finalRuns()
                                ? " Sieges here are long, so the budget paid for few of them."
                                : ""))
                .put(Fields.held(found.held().waves(), found.held().ticks()))
                .put("unrefined", Fields.measure(found.unrefinedHeld()))
                .put(SiegeNotes.measuredOn(found.sampling(), found.held())));
        return request.conditions(result, manned).maps("", () -> List.of(LayerLook.score(scores, List.of())));
    }

    /** Returns where sieges place the team, if they do, and says so if they were asked for and take too long. */
    static Optional<BestPlace> searched(Request request, Analysis analysis, Lineup lineup) {
        Sampling sampling = request.sampling();
        if (sampling.effort() == Sampling.Effort.QUICK) {
            return Optional.empty();
        }
        BestPlace found = BestPlace.of(analysis, lineup, sampling, sampling.finalRuns(), request.workers);
        if (!found.isMeasured()) {
            request.note(request.room(), RankExperiment.TOO_LARGE);
        }
        return Optional.of(found).filter(BestPlace::isMeasured);
    }

    static Lineup lineup(Request request, Scenario room) {
        List<String> roles = request.get(ROLES);
        if (roles.isEmpty()) {
            return request.lineup();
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
                .text("name", member -> who.apply(member).name())
                .shownIf(members.stream().anyMatch(member -> !member.name().isEmpty()))
                .text("role", member -> who.apply(member).role())
                .shownIf(members.stream().anyMatch(member -> member.role().isPresent()))
                .place(room, member -> Optional.of(member.cell()))
                .number("score", 3, member -> score.get(member.cell()))
                .text("covers", member -> covers(member, room))
                .only(Table.Reader.TEXT, Table.Reader.CSV)
                .json(
                        "covers",
                        member -> new Table<>("", member.covers())
                                .json("entrance", cover -> cover.entrance())
                                .json(
                                        "name",
                                        cover -> room.entrances()
                                                .get(cover.entrance())
                                                .name())
                                .json("underFire", cover -> cover.underFire())
                                .asJson());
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
}
