package dev.heathold.analysis.balance;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Balance;
import dev.heathold.analysis.Sweep;
import dev.heathold.analysis.Target;
import dev.heathold.analysis.Variation;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.json.Json;
import dev.heathold.render.Figures;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;

/** The value that hits a target, and those that were tried on the way. */
public final class BalanceExperiment implements Experiment {
    public static final Parameter<Variation> VARY = Parameter.value(
                    "vary", "KEY=LO..HI", "", "Any key of --set that takes a number, or size", Variation::parse)
            .inEditor(Parameter.Control.SETTING, "Vary");
    public static final Parameter<Target> TARGET = Parameter.value(
                    "target", "FIGURE=N", "", "Such as waves=12, or winRate=0.6", Target::parse)
            .offering(Parameter.Control.TARGET, List.of("waves=12", "winRate=0.6"))
            .inEditor("Aim at");

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Balance",
                        "Find the value of one setting at which the team holds as many waves as you want, or wins as often.")
                .taking(VARY, TARGET)
                .besiegingATeam(Parameters.RUNS)
                .that(Declaration.Trait.PLAYS_A_BOT)
                .alsoWriting(Format.SCENARIO)
                .on(Declaration.Page.REVIEW, "Find the value")
                .asIn(
                        "room.json --vary simulation.zombie.speed=0.1..1 --target waves=12",
                        "room.json --vary simulation.defender.accuracy=0.2..1 --target winRate=0.6");
    }

    private static Analysis manned(Request request) {
        return SweepChart.mannedFor(List.of(request.get(VARY)), request.room(), request);
    }

    @Override
    public Optional<Workload> workload(Request request) {
        Analysis room = manned(request);
        return Optional.of(WrongCall.unless(
                "--vary",
                () -> Balance.workload(
                        room, request.get(VARY), request.get(TARGET), request.sampling(), request.workers)));
    }

    @Override
    public Result run(Request request) {
        Analysis room = manned(request);
        Target target = request.get(TARGET);
        Balance balance = Balance.of(room, request.get(VARY), target, request.sampling(), request.workers);
        Measure fresh = balance.confirmed();
        boolean isOfWaves = target.figure() == Target.Figure.WAVES;
        String name = request.host.nameOf(balance.key());
        Result result = new Result("balance", balance.balanced())
                .say(name + "=" + balance.value() + " gives "
                        + (isOfWaves
                                ? Words.waves(fresh) + Words.interval(fresh.waves(), 2)
                                : "a win rate of " + Words.bound(fresh.waves()) + Figures.fixed(fresh.winRate(), 3)
                                        + Words.interval(fresh.winRateEstimate(), 3))
                        + " on " + Figures.count(fresh.runs(), "fresh seed") + ".");
        if (balance.finding() != Balance.Finding.HIT) {
            String value = Json.digitsOf(target.value());
            result.say(missOf(balance.finding(), isOfWaves ? value + " waves" : "a win rate of " + value));
        }
        if (!balance.monotone()) {
            result.warnings.add(
                    "The response isn't monotone: it both rises and falls in this range, so other values may do as well.");
        }
        Variation tried = new Variation(
                balance.key(),
                balance.probes().stream().map(Balance.Probe::value).toList());
        SweepChart.warnOfUselessKeys(List.of(tried), List.of(room.scenario()), result);
        result.chart = Optional.of(SweepChart.lines(
                name,
                tried,
                isOfWaves ? SweepChart.WAVES_HELD : "Win rate",
                List.of(balance.probes().stream()
                        .map(probe -> target.in(probe.measure()))
                        .toList()),
                List.of(),
                OptionalDouble.of(target.value())));
        Sweep sweep = Sweep.of(List.of(new Sweep.Room("", room)), List.of(tried), balance.sampling(), request.workers);
        result.firstPoint = tried.values().indexOf(balance.value());
        for (int point = 0; point < sweep.size(); point++) {
            Measure held = point == result.firstPoint
                    ? fresh
                    : balance.probes().get(point).measure();
            result.points.add(SweepChart.point(sweep, new Sweep.Row(point, held)));
        }
        request.conditions(result, balance.balanced());
        result.put("key", balance.key())
                .put("value", SweepChart.typed(balance.value()))
                .put("target", Map.of(target.figure().key(), target.value()))
                .put("reached", balance.finding() == Balance.Finding.HIT)
                .put(
                        "finding",
                        balance.finding().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .put("monotone", balance.monotone());
        return SiegeNotes.cutShort(result, balance.timeouts())
                .put(Fields.measure(fresh))
                .put(Fields.estimate("winRate", fresh.winRateEstimate()))
                .put(SiegeNotes.freshSeeds(balance.sampling(), fresh.runs()))
                .table(new Table<>("probes", balance.probes())
                        .text(balance.key(), Balance.Probe::value)
                        .only(Table.Reader.TEXT, Table.Reader.CSV)
                        .json("value", probe -> SweepChart.typed(probe.value()))
                        .measure(Balance.Probe::measure)
                        .winRate(Balance.Probe::measure)
                        .shownIf(!isOfWaves)
                        .number("runs", 0, probe -> probe.measure().runs()))
                .put(Fields.defenders(balance.balanced()));
    }

    private static String missOf(Balance.Finding finding, String aim) {
        return switch (finding) {
            case HIT -> "";
            case ALL_BELOW ->
                "The range can't reach " + aim + ": every value tried gives less, and this is the nearest.";
            case ALL_ABOVE ->
                "The range can't reach " + aim + ": every value tried gives more, and this is the nearest.";
            case JUMPS ->
                "No value gives " + aim + ": the result jumps past it, and this is the nearest. Try a finer setting.";
            case UNCONFIRMED ->
                "Fresh seeds didn't confirm " + aim + " to within " + Figures.percent(Target.TOLERANCE)
                        + ". More runs would settle it.";
            case CUT_SHORT ->
                "Which value gives " + aim + " can't be told, since sieges were cut short before they got that far.";
        };
    }
}
