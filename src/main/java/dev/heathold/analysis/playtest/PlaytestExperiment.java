package dev.heathold.analysis.playtest;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.analysis.Playtest;
import dev.heathold.analysis.RuleFit;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Zone;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.PlayLog;
import dev.heathold.files.json.Json;
import dev.heathold.files.logs.UnitFlags;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.WorldUnits;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.grid.work.Memo;
import dev.heathold.render.ColourScale;
import dev.heathold.render.Figures;
import dev.heathold.render.Panel;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.words.Units;
import dev.heathold.sim.Estimate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A game's own logs beside the sieges, and the rules fitted to them. */
public final class PlaytestExperiment implements Experiment {
    private static final Parameter<Boolean> FIT = Parameter.flag(
                    "fit", "Also tune a few of the rules' numbers to the logs. --format rules writes them.")
            .inEditor("Fit the rules to the log too");

    // Each is measured here, so none can be worked out from a room alone.
    private static final Layer IN_THE_GAME =
            layer("logged", "How long the game's logged lives lasted on a cell.", Layer.Unit.TICKS);
    private static final Layer IN_SIEGES =
            layer("besieged", "How long one defender lasts on the log's cells in sieges.", Layer.Unit.TICKS);
    private static final Layer DEATHS =
            layer("deaths", "How many died on a cell in the game's logs.", Layer.Unit.DEATHS);

    public static final Layers LAYERS =
            Layers.BUILT_IN.with(IN_THE_GAME).with(IN_SIEGES).with(DEATHS);

    /** The share of a perfect model's agreement from which the sieges are a good guide, and a rough one. */
    private static final double GOOD = 0.8;

    private static final double ROUGH = 0.5;

    private static Layer layer(String key, String meaning, Layer.Unit unit) {
        return Layer.of(
                key, meaning, unit, (analysis, workers) -> new Field(analysis.survey.grid(), index -> Double.NaN));
    }

    @Override
    public Declaration declaration() {
        return new Declaration("Playtest", "Lay a game's own logs over the sieges, and say how far to trust them.")
                .taking(LogFlags.ALL.toArray(Parameter<?>[]::new))
                .taking(FIT, Parameters.SAMPLE, Parameters.RUNS, Parameters.SEED)
                .alsoWriting(Format.RULES, Format.SCENARIO)
                .on(Declaration.Page.RESEARCH, "Compare with a game's log")
                .asIn(
                        "level.json lives.csv -o playtest.png",
                        "level.tmx deaths.jsonl --units source",
                        "level.json lives.csv --rules game.json --fit --format rules -o fitted.json");
    }

    @Override
    public Result run(Request request) {
        if (!request.get(FIT)
                && request.host
                        .format()
                        .filter(List.of(Format.RULES, Format.SCENARIO)::contains)
                        .isPresent()) {
            throw new WrongCall("that format writes the fitted rules, so it needs --fit.");
        }
        Scenario room = request.room().scenario();
        if (request.get(LogFlags.LOGS).isEmpty()) {
            throw new WrongCall("choose a log first, or drop one on the window");
        }
        PlayLog log = PlayLog.read(
                request.get(LogFlags.LOGS).stream()
                        .map(name -> request.host.input(name, "a log"))
                        .toList(),
                room,
                LogFlags.optionsOf(request));
        Analysis analysis = request.room().analysis();
        Sampling sampling = request.sampling();
        Optional<RuleFit> fit =
                request.get(FIT) ? Optional.of(RuleFit.of(analysis, log, sampling, request.workers)) : Optional.empty();
        Playtest test = Playtest.of(analysis, log, sampling, request.workers);
        Result result = new Result("playtest", room).say(headline(test));
        result.warnings.addAll(log.warnings());
        if (Double.isFinite(test.ratio().mean())) {
            result.say(lifetimes(test, room, fit.isEmpty()));
        }
        fit.ifPresent(tuned -> addFit(
                tuned,
                tuned.isBetter()
                        ? Playtest.of(analysis.then(tuned.applyTo(room)), log, sampling, request.workers)
                        : test,
                result));
        result.say(method(test, room, sampling));
        request.forALoneDefender(result)
                .put("rows", log.rows())
                .put(
                        "deaths",
                        log.deaths().values().stream().mapToLong(count -> count).sum())
                .put(Fields.estimate("spearman", test.agreement()))
                .put("ceiling", test.ceiling())
                .put(Fields.estimate("lifetimeRatio", test.ratio()))
                .put("horizon", test.horizon())
                .put("units", UnitFlags.of(log.units(), room))
                .put(SiegeNotes.seeds(sampling))
                .put(cells(test, room))
                .table(differences(test, room));
        if (!log.held().isEmpty()) {
            result.layers.put(IN_THE_GAME.key(), test.heldInTheGame(room.grid()));
            result.layers.put(IN_SIEGES.key(), test.heldInSieges(room.grid()));
        }
        result.layers.put(DEATHS.key(), test.deaths(room.grid()));
        result.layers.putIfAbsent(IN_SIEGES.key(), test.heldInSieges(room.grid()));
        return result.maps(
                "",
                () -> panels(
                        result,
                        test.differences().stream().map(Playtest.Spot::at).toList()));
    }

    private static String headline(Playtest test) {
        Estimate agreement = test.agreement();
        if (Double.isNaN(agreement.mean())) {
            return "How far the sieges agree with the game can't be told: the log has too few cells, or all do alike.";
        }
        String figure = "a rank correlation of " + Figures.fixed(agreement.mean(), 2) + Words.interval(agreement, 2);
        if (test.log().held().isEmpty()) {
            return "The log has only deaths. They fall where sieges are short with " + figure
                    + ". Players also die most where they go most, so log each life's length to learn how far to trust the sieges.";
        }
        double share = agreement.mean() / (test.ceiling() > ROUGH ? test.ceiling() : 1);
        return (agreement.high() - agreement.low() > ROUGH
                        ? "The log is too short to say how far to trust the sieges"
                        : share >= GOOD
                                ? "The sieges are a good guide to this game"
                                : share >= ROUGH
                                        ? "The sieges are a rough guide to this game"
                                        : "The sieges are a poor guide to this game")
                + ": they order its cells with " + figure + "."
                + (Double.isNaN(test.ceiling())
                        ? ""
                        : test.ceiling() < agreement.mean()
                                ? " That is as much as so few lives and sieges on each can show."
                                : " With so few lives on each, a perfect model would get about "
                                        + Figures.fixed(test.ceiling(), 2) + ".");
    }

    private static String lifetimes(Playtest test, Scenario room, boolean suggestsFit) {
        Estimate ratio = test.ratio();
        return "Lives in sieges last " + Words.figure(ratio, 2) + " times as long as the game's, up to "
                + Units.of(room).timeInWords(test.horizon()) + "."
                + (suggestsFit && (ratio.isSurelyBelow(0.9) || ratio.isSurelyAbove(1.1))
                        ? " Fitting the rules can mend that."
                        : "")
                + (test.differences().isEmpty()
                        ? " No one place differs by more than luck."
                        : " The list has the places that differ most.");
    }

    private static String method(Playtest test, Scenario room, Sampling sampling) {
        PlayLog log = test.log();
        long open = log.held().values().stream()
                .mapToLong(lives -> lives.count() - lives.died())
                .sum();
        return "From " + Figures.count(log.rows(), "row") + ", and " + Figures.count(sampling.runs(), "siege")
                + " on each of " + Figures.count(test.spots().size(), "cell") + "."
                + (open == 0
                        ? ""
                        : " Lives that didn't end in death, " + Figures.count(open, "row")
                                + ", count as at least so long.")
                + (log.reading().isEmpty() ? "" : " It read " + log.reading() + ".")
                + (log.units().equals(WorldUnits.CELLS)
                        ? ""
                        : " Positions are by " + UnitFlags.of(log.units(), room) + ".");
    }

    private static void addFit(RuleFit fit, Playtest after, Result result) {
        Scenario room = result.room;
        Scenario tuned = RuleSearch.scaled(room, fit.factors());
        Units units = Units.of(room);
        result.say((fit.isBetter()
                        ? "Fitting brings the lifetimes nearer. "
                        : "Fitting gains no more than luck, so the rules stay as they were. ")
                + "On " + fit.judgedOn() + " lives that it didn't fit on, sieges go from "
                + Figures.fixed(fit.before().ratio(), 2) + " to "
                + Figures.fixed(fit.after().ratio(), 2)
                + " times as long, and their error from "
                + units.timeInWords(fit.before().error()) + " to "
                + units.timeInWords(fit.after().error()) + ".");
        List<Setting<Double>> moved = RuleFit.TUNED.stream()
                .filter(setting -> fit.isBetter() && !tuned.get(setting).equals(room.get(setting)))
                .toList();
        if (fit.isBetter()) {
            String changes = moved.stream()
                    .map(setting -> setting.key().replace("simulation.", "") + " from "
                            + Figures.brief(room.get(setting)) + " to " + Figures.brief(tuned.get(setting)))
                    .collect(Collectors.joining(", "));
            result.say("It takes " + changes + "."
                    + (Double.isNaN(after.agreement().mean())
                            ? ""
                            : " The rank correlation is then "
                                    + Figures.fixed(after.agreement().mean(), 2) + Words.interval(after.agreement(), 2)
                                    + "."));
            result.changes.add(Result.Change.of("Take the fitted rules", fit::applyTo));
        }
        result.put(
                "fit",
                Json.object()
                        .with("improved", fit.isBetter())
                        .with("lives", fit.judgedOn())
                        .with("before", json(fit.before()))
                        .with(
                                "after",
                                json(fit.after())
                                        .with("spearman", after.agreement().mean()))
                        .with(
                                "settings",
                                moved.stream()
                                        .collect(Collectors.toMap(
                                                Setting::key, tuned::get, (one, same) -> one, LinkedHashMap::new))));
    }

    private static Json.Members json(RuleFit.Miss miss) {
        return Json.object().with("lifetimeRatio", miss.ratio()).with("error", miss.error());
    }

    private static Table<Cell> cells(Playtest test, Scenario room) {
        PlayLog log = test.log();
        Map<Cell, Double> sieges =
                test.spots().stream().collect(Collectors.toMap(Playtest.Spot::at, Playtest.Spot::sieges));
        Function<Cell, PlayLog.Lives> lives = cell -> log.held().getOrDefault(cell, new PlayLog.Lives(0, 0, 0));
        return new Table<>(
                        "cells",
                        () -> Stream.of(log.held().keySet(), log.deaths().keySet(), sieges.keySet())
                                .flatMap(Set::stream)
                                .distinct()
                                .sorted()
                                .toList())
                .place(room, Optional::of)
                .text("lives", cell -> lives.apply(cell).count())
                .text("deaths", cell -> log.deaths().getOrDefault(cell, 0L))
                .number(
                        "held",
                        1,
                        cell -> lives.apply(cell).ticks() / lives.apply(cell).count())
                .bounded(cell -> lives.apply(cell).died() < lives.apply(cell).count()
                        ? Estimate.Bound.AT_LEAST
                        : Estimate.Bound.EXACT)
                .number("sieges", 1, cell -> sieges.getOrDefault(cell, Double.NaN));
    }

    private static Table<Playtest.Spot> differences(Playtest test, Scenario room) {
        Memo<Zones> zones = new Memo<>();
        Units units = Units.of(room);
        return new Table<>("differences", test.differences())
                .number("rank", 0, place -> test.differences().indexOf(place) + 1)
                .headed("#")
                .place(room, place -> Optional.of(place.at()))
                .text(
                        "zone",
                        place -> zones.get(() -> Zones.of(room)).at(place.at()).map(Zone::name))
                .notOnCard()
                .text("lives", Playtest.Spot::lives)
                .number("game", 1, Playtest.Spot::game)
                .forPrograms()
                .number("sieges", 1, Playtest.Spot::sieges)
                .forPrograms()
                .text("in the game", place -> units.timeInWords(place.game()))
                .forPeople()
                .text("in sieges", place -> units.timeInWords(place.sieges()))
                .forPeople();
    }

    /** The two maps of time share a scale. */
    private static List<Panel> panels(Result result, List<Cell> marked) {
        Scenario room = result.room.withTeam(List.of());
        ColourScale time = LayerLook.scale(
                Layer.Unit.TICKS,
                result.layers.entrySet().stream()
                        .filter(layer -> !layer.getKey().equals(DEATHS.key()))
                        .map(layer -> Summary.of(layer.getValue()))
                        .toList(),
                false);
        return result.layers.entrySet().stream()
                .map(layer -> layer.getKey().equals(DEATHS.key())
                        ? LayerLook.panel(
                                "deaths in the game", room, layer.getValue(), Layer.Unit.DEATHS, false, List.of())
                        : new Panel(
                                layer.getKey().equals(IN_SIEGES.key())
                                        ? "time held in sieges"
                                        : "time held in the game",
                                LayerLook.caption(Layer.Unit.TICKS, Summary.of(layer.getValue())),
                                room,
                                layer.getValue(),
                                time,
                                marked,
                                "where the two differ most"))
                .toList();
    }
}
