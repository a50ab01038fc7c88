package dev.heathold.analysis.experiment;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Variation;
import dev.heathold.analysis.places.Manning;
import dev.heathold.bots.NamedBot;
import dev.heathold.files.RuleFile;
import dev.heathold.grid.Workers;
import dev.heathold.render.Figures;
import dev.heathold.report.Result;
import dev.heathold.report.Words;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.LevelNotes;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.Weighting;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Lineup;
import java.io.File;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One call of an {@link Experiment}: its rooms, what was typed for its parameters, and what most experiments make of those. */
public final class Request {
    /**
     * A room, with any bot and any plugin that it is to be judged with.
     *
     * @param rules the rule set or the rule file that it was put under, if any
     */
    public record Room(String name, String rules, Analysis analysis) {
        public Scenario scenario() {
            return analysis.scenario();
        }
    }

    public final List<Room> rooms;
    public final Host host;
    public final Workers workers;
    private final Declaration declaration;
    private final Map<Parameter<?>, List<String>> typed;
    private final Map<Class<?>, Object> kept = new HashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    public Request(
            Declaration declaration,
            List<Room> rooms,
            Map<Parameter<?>, List<String>> typed,
            Host host,
            Workers workers) {
        this.declaration = declaration;
        this.rooms = rooms;
        this.typed = typed;
        this.host = host;
        this.workers = workers;
    }

    /** Runs an experiment, and adds to its result all that must be known of the level and the team. */
    public Result putTo(Experiment experiment) {
        Result result = experiment.run(this);
        if (room().scenario().name().isBlank()
                && !room().name.isEmpty()
                && (rooms.size() == 1 || declaration.rooms == Declaration.Rooms.PAIR)) {
            result.title = new File(room().name).getName() + ": " + result.title;
        }
        Stream.concat(LevelNotes.of(room().scenario()).stream().filter(host::needs), notes.stream())
                .map(Figures::sentence)
                .forEach(result.notes::add);
        return result;
    }

    /** Works something out once for both an experiment's workload and its run. */
    public <T> T once(Class<T> type, Supplier<T> work) {
        return type.cast(kept.computeIfAbsent(type, absent -> work.get()));
    }

    public <T> T get(Parameter<T> parameter) {
        return parameter.read(typed.getOrDefault(parameter, List.of()));
    }

    public boolean isGiven(Parameter<?> parameter) {
        return !typed.getOrDefault(parameter, List.of()).isEmpty();
    }

    /** Returns the only room, or the one after a change. */
    public Room room() {
        return rooms.get(rooms.size() - 1);
    }

    /** Returns its analysis, in which safety reads the model that was asked for. */
    public Analysis scored() {
        Analysis analysis = room().analysis;
        if (Weighting.of(analysis.scenario()) == Weighting.STALE) {
            note(room(), "the rules have changed since the weights were calibrated. To fit them again, use calibrate");
        }
        return get(Parameters.MODEL)
                .map(key -> analysis.scoredBy(layer("--model", key, analysis.models())))
                .orElse(analysis);
    }

    /** Finds the layer that a flag names. Plugins add to the choices, so no declaration can. */
    public static Layer layer(String flag, String key, List<Layer> choices) {
        return WrongCall.unless(flag, () -> Typed.oneOf(key, choices, Layer::key));
    }

    public Sampling sampling() {
        Parameter<Integer> runs = Stream.of(Parameters.SIEGE_RUNS, Parameters.SEARCH_RUNS)
                .filter(declaration.parameters::contains)
                .findFirst()
                .orElse(Parameters.RUNS);
        return new Sampling(
                get(Parameters.SEED), get(runs), get(Parameters.SAMPLE).orElse(Sampling.ALL_CELLS), effort());
    }

    public Sampling.Effort effort() {
        boolean isQuick = get(Parameters.QUICK) || get(Parameters.QUICK_TEAM);
        if (isQuick && get(Parameters.REFINE)) {
            throw new WrongCall("--quick and --refine don't go together. Give one");
        }
        return isQuick
                ? Sampling.Effort.QUICK
                : get(Parameters.REFINE) ? Sampling.Effort.REFINED : Sampling.Effort.USUAL;
    }

    /** Returns the team that is meant, wherever it will stand. */
    public Lineup lineup() {
        return WrongCall.unless("--size", () -> Manning.lineup(room().analysis, size(), workers));
    }

    /** Has a result name its team, its rules and its tactic. */
    public Result conditions(Result result, Scenario manned) {
        return conditions(result, List.of(manned), List.of());
    }

    /** As above, for a team of so many that isn't in the room yet. */
    public Result conditions(Result result, int size) {
        return conditions(result, List.of(size), List.of(room().scenario()), List.of(tacticOf(room().scenario())));
    }

    /** As above, for one defender who stands wherever it is put. */
    public Result forALoneDefender(Result result) {
        return conditions(result, List.of(1), List.of(room().scenario()), List.of(Tactic.HOLD.key()));
    }

    /** As above, for several rooms, in which some keys are varied. */
    public Result conditions(Result result, List<Scenario> manned, List<String> varied) {
        return conditions(
                result,
                varied.contains(Variation.SIZE)
                        ? List.of()
                        : manned.stream()
                                .map(each -> Math.max(1, Lineup.fightersOf(each).size()))
                                .distinct()
                                .toList(),
                manned,
                varied.contains(Settings.TACTIC.key())
                        ? List.of()
                        : manned.stream().map(this::tacticOf).distinct().toList());
    }

    private String tacticOf(Scenario room) {
        return room().analysis.bot == null
                ? Conditions.tacticOf(room)
                : room().analysis.bot instanceof NamedBot named ? named.name() : "your bot";
    }

    private Result conditions(Result result, List<Integer> sizes, List<Scenario> played, List<String> tactics) {
        List<String> rules = IntStream.range(0, played.size())
                .mapToObj(index -> Conditions.ruleSetOf(played.get(index)).orElseGet(() -> {
                    String given = rooms.get(rooms.size() - played.size() + index).rules;
                    return given.isEmpty()
                            ? "its own"
                            : RuleFile.BUNDLED.contains(given) ? given + " (changed)" : new File(given).getName();
                }))
                .distinct()
                .toList();
        List<String> teams =
                sizes.stream().map(size -> Figures.count(size, "defender")).toList();
        result.conditions = (listed("Team", teams) + listed("Rules", rules) + listed("Tactic", tactics)).strip();
        if (room().analysis.bot == null && !tactics.isEmpty() && !sizes.equals(List.of(1))) {
            Conditions.unusedIn(played.get(played.size() - 1))
                    .ifPresent(unused -> note(
                            room(),
                            unused + ". The tactic squad does that too"
                                    + host.howToSet(Settings.TACTIC.key(), Tactic.SQUAD.key())));
        }
        return result.put("size", sizes.stream().findFirst().filter(only -> sizes.size() == 1))
                .put("rules", String.join(", ", rules))
                .put("tactic", Optional.of(String.join(", ", tactics)).filter(named -> !named.isEmpty()));
    }

    private static String listed(String heading, List<String> values) {
        return values.isEmpty() ? "" : heading + ": " + String.join(", ", values) + ". ";
    }

    public OptionalInt size() {
        return get(Parameters.SIZE).map(OptionalInt::of).orElse(OptionalInt.empty());
    }

    /** Returns a room with the team that is meant, and says where one was placed. */
    public Analysis manned(Room room) {
        return in(room, () -> notingTeam(room, Manning.manned(room.analysis, size(), effort(), workers)));
    }

    /** Refuses a team that no zombie can get to, whose 0 waves would pass for the worst result of all. */
    public Analysis reachable(Room room, Analysis manned) {
        return in(room, () -> {
            if (new Siege(manned.scenario().with(Settings.CHASE, Chase.DISTANCE), 1).isOver()) {
                throw new IllegalArgumentException(
                        "no entrance ever leads to the team, so there is no siege to measure");
            }
            return manned;
        });
    }

    public Analysis notingTeam(Room room, Analysis manned) {
        if (!manned.scenario().defenders().equals(room.scenario().defenders())) {
            note(
                    room,
                    (room.scenario().defenders().isEmpty() ? "there is no defender, so " : "") + "the team stands on "
                            + Words.cells(manned.scenario().defenderCells()));
        }
        return manned;
    }

    /** Returns what some work on a room gives, and blames that room if the library refuses it. */
    public <T> T in(Room room, Supplier<T> work) {
        try {
            return work.get();
        } catch (IllegalArgumentException refused) {
            throw rooms.size() == 1
                    ? refused
                    : new IllegalArgumentException(room.name + ": " + refused.getMessage(), refused);
        }
    }

    /** Says something of a room once, as a sentence but for its capital and its full stop. */
    public void note(Room room, String message) {
        String named =
                room.name + (room.rules.isEmpty() || rooms.size() == 1 ? "" : ", " + room.rules) + ": " + message;
        if (notes.add(rooms.size() == 1 ? message : named)) {
            host.say(named + ".");
        }
    }

    /** Warns of flags that a call has no use for, since it simulates nothing. The reason is as in "with --quick". */
    public void simulatesNothing(String reason, boolean simulates) {
        String idle = "warning: nothing is simulated " + reason + ", so ";
        if (!simulates && Parameters.OF_SAMPLING.stream().anyMatch(this::isGiven)) {
            host.say(idle + "--runs and --seed have no effect");
        }
        if (!simulates && room().analysis.bot != null) {
            host.say(idle + "the bot has no effect");
        }
    }
}
