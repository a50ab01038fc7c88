package dev.heathold.analysis.fortify;

import dev.heathold.analysis.Fortification;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Supplies;
import dev.heathold.analysis.Workload;
import dev.heathold.analysis.experiment.Conditions;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Experiment;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Request;
import dev.heathold.analysis.experiment.SiegeNotes;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.experiment.WrongCall;
import dev.heathold.files.json.Json;
import dev.heathold.grid.Rect;
import dev.heathold.render.Colours;
import dev.heathold.render.Figures;
import dev.heathold.render.Ghost;
import dev.heathold.report.Fields;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import dev.heathold.report.Table;
import dev.heathold.report.Words;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.Tactic;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** The cells to build, in order of worth, each with its running gain. */
public final class FortifyExperiment implements Experiment {
    public static final Parameter<Integer> BUDGET = Parameter.whole(
                    "budget", "K", 3, 1, Supplies.MAX_BUDGET, "The most cells to build")
            .inEditor("Up to");
    public static final Parameter<Material> MATERIAL =
            Parameter.choice("with", "MATERIAL", Material.WALL).inEditor("cells of");
    private static final Parameter<Boolean> MOVE_TEAM =
            Parameter.flag("move-team", "Let the team move too.").inEditor("Let the team move too");
    private static final Parameter<List<Rect>> AREA = Parameter.several(
                    "area",
                    "X,Y,W,H",
                    Parameter.Arity.REPEATED,
                    "Build only inside this rectangle; by default, in those of --within, if given. Repeatable.",
                    Typed::rect)
            .inEditor(Parameter.Control.AREA, "It builds");
    private static final Parameter<List<SettingValue<?>>> BARRIER = Parameter.several(
            "barrier",
            "KEY=VALUE",
            Parameter.Arity.LIST,
            "Change the barrier from health=10,seeThrough=true,door=false.",
            text -> valueOf("--barrier", Barrier.SETTINGS, text));
    private static final Parameter<List<SettingValue<?>>> SUPPLY = Parameter.several(
            "supply",
            "KEY=VALUE",
            Parameter.Arity.LIST,
            "Say what a supply gives and how soon it is back, as in gives=health,every=300.",
            text -> valueOf("--supply", Supply.SETTINGS, text));

    @Override
    public Declaration declaration() {
        return new Declaration(
                        "Fortify",
                        "Find the cells to build on that help the team most. No entrance is ever cut off from it.")
                .taking(BUDGET, MATERIAL, MOVE_TEAM, AREA, BARRIER, SUPPLY)
                .besiegingATeam(Parameters.SEARCH_RUNS)
                .that(Declaration.Trait.PLAYS_A_BOT)
                .alsoWriting(Format.SCENARIO)
                .on(Declaration.Page.REVIEW, "Find where to build")
                .asIn(
                        "office --budget 6 --with cover -o advice.png",
                        "room.json --budget 4 --with barrier --barrier health=30 --format scenario -o boarded.json");
    }

    private static SettingValue<?> valueOf(String flag, List<Setting<?>> settings, String text) {
        String[] parts = text.split("=", 2);
        Setting<?> setting = settings.stream()
                .filter(known -> parts.length == 2 && known.name().equals(parts[0].strip()))
                .findFirst()
                .orElseThrow(() -> new WrongCall(flag + " " + text + " must be KEY=VALUE, with one of "
                        + settings.stream().map(Setting::name).collect(Collectors.joining(", ")) + "."));
        return setting.parse(parts[1], setting.name());
    }

    private static Supplies supplies(Request request) {
        if (request.isGiven(BARRIER) && request.get(MATERIAL) != Material.BARRIER) {
            throw new WrongCall("--barrier needs --with barrier.");
        } else if (request.isGiven(SUPPLY) && request.get(MATERIAL) != Material.SUPPLY) {
            throw new WrongCall("--supply needs --with supply.");
        }
        return new Supplies(
                request.get(MATERIAL),
                request.get(BUDGET),
                request.get(AREA),
                request.get(MOVE_TEAM),
                request.get(request.isGiven(SUPPLY) ? SUPPLY : BARRIER));
    }

    @Override
    public Optional<Workload> workload(Request request) {
        Supplies supplies = supplies(request);
        return Optional.of(
                Fortification.workload(request.manned(request.room()), supplies, request.sampling(), request.workers));
    }

    @Override
    public Result run(Request request) {
        Fortification advice = Fortification.of(
                request.manned(request.room()), supplies(request), request.sampling(), request.workers);
        Scenario manned = advice.room().withTeam(advice.fortified().defenders());
        Result result = new Result("fortify", request.room().scenario()).say(headline(advice));
        advice.move()
                .ifPresent(move -> result.say("It moves to " + Words.cells(manned.defenderCells())
                        + ", which alone gives " + percent(advice, move.gain()) + "."));
        if (advice.supplies().material() == Material.SUPPLY) {
            Supply supply =
                    advice.supplies().supplyOn(manned, manned.defenderCells().get(0));
            result.say("Each gives " + supply.get(Supply.GIVES).key() + ", and is back "
                            + (supply.get(Supply.EVERY) == 0
                                    ? "at once"
                                    : "after " + Figures.count(supply.get(Supply.EVERY), "tick"))
                            + "."
                            + (Conditions.tacticOf(manned).equals(Tactic.HOLD.key())
                                            && request.room().analysis().bot == null
                                    ? " Under the tactic hold nobody goes to fetch, so only one under a defender helps."
                                    : ""))
                    .put("gives", supply.get(Supply.GIVES))
                    .put("every", supply.get(Supply.EVERY));
        }
        ending(advice).ifPresent(result::say);
        result.say("Measured on " + Figures.count(advice.before().runs(), "siege") + "."
                + (advice.cells().size() > 1 ? " Each gain counts the cells above it." : ""));
        addChanges(advice, manned.defenders(), result);
        request.conditions(result, manned);
        SiegeNotes.cutShort(
                result.put("with", advice.supplies().material())
                        .put("budget", advice.supplies().budget()),
                advice.timeouts());
        return result.table(new Table<>("cells", advice.cells())
                        .number("rank", 0, step -> advice.cells().indexOf(step) + 1)
                        .place(manned, step -> Optional.of(step.cell()))
                        .measure(Fortification.Step::held)
                        .estimate("gain", "gain", Fortification.Step::gain, gain -> Words.gain(gain, 2))
                        .number("percent", 1, step -> 100 * advice.shareOf(step.gain()))
                        .bounded(step -> step.gain().bound())
                        .json("gainShare", step -> advice.shareOf(step.gain())))
                .put(gained(advice, advice.after(), advice.gain()))
                .put("before", Fields.measure(advice.before()))
                .put("move", advice.move().map(move -> gained(advice, move.held(), move.gain())))
                .put("ending", advice.ending().name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .put(SiegeNotes.measuredOn(advice.sampling(), advice.before()))
                .put(Fields.defenders(manned))
                .maps("", () -> List.of(LayerLook.walkToTeam(manned)));
    }

    private static String percent(Fortification advice, Estimate gain) {
        return Words.percent(gain, advice.before().waves().mean());
    }

    private static Json.Members gained(Fortification advice, Measure held, Estimate gain) {
        return Fields.measure(held).withAll(Fields.estimate("gain", gain)).with("gainShare", advice.shareOf(gain));
    }

    private static String headline(Fortification advice) {
        String endless = Words.inEndlessSiege(advice.room());
        if (advice.cells().isEmpty() && advice.move().isEmpty()) {
            return "The team holds " + Words.waves(advice.before()) + endless + ", and nothing is advised.";
        }
        return "With "
                + (advice.cells().isEmpty()
                        ? "a move alone"
                        : Figures.count(
                                advice.cells().size(),
                                advice.supplies().material().key() + " cell"))
                + (advice.move().isPresent() && !advice.cells().isEmpty() ? " and a move" : "") + ", the team holds "
                + Words.waves(advice.after()) + endless + " instead of "
                + Words.waves(advice.before()).replace(" waves", "") + ": " + percent(advice, advice.gain()) + ".";
    }

    private static Optional<String> ending(Fortification advice) {
        return switch (advice.ending()) {
            case BUDGET_SPENT -> Optional.empty();
            case NO_MORE_GAIN ->
                Optional.of(
                        advice.cells().isEmpty()
                                ? "No cell that was tried helps by more than luck."
                                        + (advice.supplies().material() == Material.SUPPLY
                                                ? ""
                                                : " Try more cells, or another material: cover stops zombies, but not shots.")
                                : "More cells add nothing.");
            case HOLDS_TO_THE_LIMIT ->
                Optional.of((advice.after().neverOverrun() > 0
                                ? "The team is never overrun"
                                : "The team holds to the limit of "
                                        + Figures.count(advice.room().get(Settings.MAX_TICKS), "tick"))
                        + ", so no further gain can be seen.");
        };
    }

    private static void addChanges(Fortification advice, List<Defender> team, Result result) {
        if (!team.equals(result.room.defenders())) {
            result.changes.add(new Result.Change(
                    result.room.defenders().isEmpty() ? "Place a team of " + team.size() : "Move the team",
                    advice.move().map(move -> percent(advice, move.gain())).orElse(""),
                    "",
                    team.stream()
                            .map(defender -> new Ghost(defender.at(), 0, Colours.DEFENDER, ""))
                            .toList(),
                    true,
                    room -> room.withTeam(team)));
        }
        Material material = advice.supplies().material();
        int colour = switch (material) {
            case WALL -> Colours.WALL;
            case COVER -> Colours.COVER;
            case ROUGH -> Colours.SHUT;
            case BARRIER -> Colours.BARRIER;
            case SUPPLY -> Colours.VITAL;
        };
        for (Fortification.Step step : advice.cells()) {
            Ghost ghost =
                    new Ghost(step.cell(), advice.cells().indexOf(step) + 1, colour, percent(advice, step.gain()));
            result.changes.add(new Result.Change(
                    ghost.number() + ". " + Figures.capitalised(material.key()) + " at " + step.cell(),
                    ghost.gain(),
                    "",
                    List.of(ghost),
                    false,
                    room -> advice.supplies().builtIn(room, List.of(step.cell()))));
        }
    }
}
