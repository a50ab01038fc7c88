package dev.heathold.editor.experiments;

import dev.heathold.analysis.experiment.Declaration;
import dev.heathold.analysis.experiment.Parameter;
import dev.heathold.analysis.experiment.Parameters;
import dev.heathold.analysis.experiment.Typed;
import dev.heathold.analysis.rank.RankExperiment;
import dev.heathold.analysis.search.Manning;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.map.LiveResults;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.rules.Knob;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Lineup;
import dev.heathold.tactics.Team;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a person has set the experiments' controls to. Experiments that share a parameter share its value. */
public final class Choices {
    /** Bundled rule sets to compare players under. With none, the room's own rules are played. */
    public final Value<List<String>> ruleSets = new Value<>(List.of());

    private final Map<Parameter<?>, Value<Integer>> numbers = new HashMap<>();
    private final Map<Parameter<?>, Value<List<String>>> words = new HashMap<>();
    private final EditedRoom edited;
    private final Toolbox toolbox;
    private final Panes panes;
    private final LiveResults results;

    public Choices(EditedRoom edited, Toolbox toolbox, Panes panes, LiveResults results) {
        this.edited = edited;
        this.toolbox = toolbox;
        this.panes = panes;
        this.results = results;
        numbers.put(RankExperiment.TOP, results.top);
        numbers.put(Parameters.SIZE, new Value<>(Manning.USUAL_TEAM));
        edited.onReplace(this::followNewRoom);
    }

    private void followNewRoom() {
        int own = Lineup.fightersOf(edited.committed()).size();
        number(Parameters.SIZE).set(own == 0 ? Manning.USUAL_TEAM : Math.min(own, Team.MAX_SIZE));
        words.forEach((parameter, value) -> {
            if (parameter.control == Parameter.Control.SETTING || parameter.control == Parameter.Control.ROLES) {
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

    /** Returns each member's role: the one picked for it if the room has that, and else that of the room's own defender. */
    public List<String> roles(Parameter<?> parameter) {
        Scenario room = edited.room.get();
        List<String> roles =
                new ArrayList<>(Lineup.of(room, number(Parameters.SIZE).get()).roles());
        List<String> picked = words(parameter).get();
        for (int member = 0; member < Math.min(roles.size(), picked.size()); member++) {
            String role = picked.get(member);
            if (role.isEmpty() || room.roles().stream().map(Role::name).anyMatch(role::equals)) {
                roles.set(member, role);
            }
        }
        return roles;
    }

    public void chooseRole(Parameter<?> parameter, int member, String role) {
        List<String> roles = roles(parameter);
        roles.set(member, role);
        words(parameter).set(roles);
    }

    /** Returns what the command line would be given for the same call. */
    Map<Parameter<?>, List<String>> typedFor(Declaration declared) {
        Map<Parameter<?>, List<String>> typed = new HashMap<>();
        declared.parameters.forEach(parameter -> typed.put(parameter, wordsOf(parameter)));
        if (!edited.room.get().defenders().isEmpty() && !declared.traits.contains(Declaration.Trait.PLACES_A_TEAM)) {
            typed.remove(Parameters.SIZE);
        }
        typed.putAll(declared.presets);
        return typed;
    }

    List<String> wordsOf(Parameter<?> parameter) {
        if (parameter.equals(Parameters.LOG_HEAT)) {
            return List.of(panes.logHeat.get() ? "log" : "linear");
        } else if (parameter.equals(RankExperiment.DISTINCT)) {
            return results.distinct.get() ? List.of("true") : List.of();
        }
        return switch (numbers.containsKey(parameter) ? Parameter.Control.NUMBER : parameter.control) {
            case NONE -> List.of();
            case NUMBER -> List.of(number(parameter).get().toString());
            case AREA -> toolbox.selection.get().stream().map(Typed::wordOf).toList();
            case CELL ->
                toolbox.inspected.get().filter(cell -> !words(parameter).get().isEmpty()).stream()
                        .map(Cell::toString)
                        .toList();
            case ROLES -> roles(parameter);
            case TICK_BOX, CHOICE, CHOICES, SETTING, TARGET -> words(parameter).get();
        };
    }
}
