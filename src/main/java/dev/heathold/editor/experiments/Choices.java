package dev.heathold.editor.experiments;

import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.map.TeamChoice;
import dev.heathold.editor.rules.Knob;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a person has set the experiments' controls to. Experiments that share a parameter share its value. */
public final class Choices {
    /** Bundled rule sets to compare players under. With none, the room's own rules are played. */
    public final Value<List<String>> ruleSets = new Value<>(List.of());

    private final Map<Parameter<?>, Value<Integer>> numbers = new HashMap<>();
    private final Map<Parameter<?>, Value<List<String>>> words = new HashMap<>();
    private final EditedRoom edited;
    private final Toolbox toolbox;
    private final Panes panes;
    private final TeamChoice team;

    public Choices(EditedRoom edited, Toolbox toolbox, Panes panes, TeamChoice team) {
        this.edited = edited;
        this.toolbox = toolbox;
        this.panes = panes;
        this.team = team;
        words(Parameters.REFINE)
                .watch(ticked -> team.effort.set(ticked.isEmpty() ? Sampling.Effort.USUAL : Sampling.Effort.REFINED));
        edited.onReplace(this::followNewRoom);
    }

    private void followNewRoom() {

        words.forEach((parameter, value) -> {
            if (parameter.control == Parameter.Control.SETTING) {
                value.set(usualFor(parameter));
            }
        });
    }

    public Value<Integer> number(Parameter<?> parameter) {
        return numbers.computeIfAbsent(
                parameter, key -> new Value<>(key.usual.isEmpty() ? key.least : Integer.parseInt(key.usual.get(0))));
    }

    /** Returns the words of any other control. A tick box has one while it is ticked. */
    public Value<List<String>> words(Parameter<?> parameter) {
        return words.computeIfAbsent(parameter, key -> new Value<>(usualFor(key)));
    }

    private List<String> usualFor(Parameter<?> parameter) {
        return switch (parameter.control) {
            case SETTING ->
                List.of(Settings.ZOMBIE_SPEED.key() + "="
                        + Knob.valuesFor(edited.committed(), Owner.ROOM, 0, Settings.ZOMBIE_SPEED));
            case TARGET -> parameter.choices.subList(0, 1);
            default -> parameter.usual;
        };
    }

    /** Returns what the command line would be given for the same call. */
    Map<Parameter<?>, List<String>> typedFor(Declaration declared) {
        Map<Parameter<?>, List<String>> typed = new HashMap<>();
        declared.parameters.forEach(parameter -> typed.put(parameter, wordsOf(parameter)));

        typed.putAll(declared.presets);
        return typed;
    }

    /** One box sets the sieges behind a figure on every page. A search takes a tenth of that, but is never shorter than the review's. */
    int searchRuns() {
        int sieges = number(Parameters.SIEGE_RUNS).get();
        return Math.max(Math.min(10, sieges), sieges / 10);
    }

    List<String> wordsOf(Parameter<?> parameter) {
        if (parameter.equals(Parameters.LOG_HEAT)) {
            return List.of(panes.logHeat.get() ? "log" : "linear");
        } else if (parameter.equals(Parameters.SIZE)) {
            return team.meant().size().stream().mapToObj(Integer::toString).toList();
        } else if (parameter.equals(Parameters.SEARCH_RUNS)) {
            return List.of(Integer.toString(searchRuns()));
        }
        return switch (numbers.containsKey(parameter) ? Parameter.Control.NUMBER : parameter.control) {
            case NONE -> List.of();
            case NUMBER -> List.of(number(parameter).get().toString());
            case AREA -> toolbox.selection.get().stream().map(Typed::wordOf).toList();
            case CELL ->
                toolbox.inspected.get().filter(cell -> !words(parameter).get().isEmpty()).stream()
                        .map(Cell::toString)
                        .toList();

            case TEXT ->
                words(parameter).get().stream()
                        .flatMap(text -> parameter.arity == Parameter.Arity.LIST
                                ? Stream.of(text.split(",", -1))
                                : Stream.of(text))
                        .filter(word -> !word.isBlank())
                        .toList();
            case TICK_BOX, CHOICE, CHOICES, FILE, SETTING, TARGET ->
                words(parameter).get();
        };
    }
}
