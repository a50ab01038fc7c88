package dev.heathold.editor.map;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.bots.NamedBot;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Names;
import dev.heathold.editor.document.Pieces;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The room on screen and the one pinned as "before", each with an analysis that all who ask of it share. */
public final class Rooms {
    /** A survival map, and the room that it was measured in. */
    public record Measured(Scenario room, Field field) {}

    public final Value<Analysis> now;
    public final Value<Optional<Analysis>> before = Value.empty();

    /** The last survival map, then the pinned room's. They cost too much to follow each edit. */
    public final Value<List<Measured>> survival = new Value<>(List.of());

    /** The maps of the last playtest. They last while the room keeps its size. */
    public final Value<Map<Layer, Field>> logged = new Value<>(Map.of());

    /** For work that follows each edit, and so shows no progress. */
    public final Workers workers;

    public final TeamChoice team;

    private final EditedRoom edited;

    public Rooms(EditedRoom edited, Workers workers) {
        this.edited = edited;
        this.workers = workers;
        team = new TeamChoice(edited);
        now = new Value<>(Analysis.of(edited.room.get()));
        edited.room.onChange(() -> follow(edited.room.get()));
        edited.onReplace(() -> logged.set(Map.of()));
    }

    /** Picking a built-in model takes safety back from a plugin's. */
    private void follow(Scenario room) {
        if (!room.grid().bounds().equals(now.get().scenario().grid().bounds())) {
            logged.set(Map.of());
        }
        Model model = room.get(Settings.SCORING_MODEL);
        Analysis next = now.get().then(room);
        now.set(model == now.get().scenario().get(Settings.SCORING_MODEL) ? next : next.scoredBy(Layer.of(model)));
    }

    /** Has safety read a model. A built-in one is a setting of the room, and a plugin's lasts while that is loaded. */
    public void scoreBy(Layer model) {
        Scenario scored = now.get().scoredBy(model).scenario();
        edited.apply("set danger map", room -> scored);
        now.set(now.get().scoredBy(model));
    }

    public void playWith(Optional<NamedBot> bot) {
        now.set(now.get().withBot(bot.orElse(null)));
        before.set(before.get().map(pinned -> pinned.withBot(bot.orElse(null))));
    }

    public void pin() {
        before.set(Optional.of(now.get()));
    }

    public void unpin() {
        before.set(Optional.empty());
    }

    public void measured(Analysis room, Field field) {
        List<Scenario> shown = Stream.concat(before.get().stream(), Stream.of(now.get()))
                .map(Analysis::scenario)
                .toList();
        survival.set(Pieces.joined(
                List.of(new Measured(room.scenario(), field)),
                survival.get().stream()
                        .filter(old -> shown.contains(old.room) && !old.room.equals(room.scenario()))
                        .toList()));
    }

    Optional<Field> survivalOf(Analysis room) {
        return survival.get().stream()
                .filter(map -> Names.areAllThatDiffers(map.room, room.scenario()))
                .findFirst()
                .map(Measured::field);
    }

    /** Returns a room's survival map, or failing that the last, which is out of date but better than none. */
    Optional<Field> nearestSurvival(Analysis room) {
        return survivalOf(room).or(() -> survival.get().stream().findFirst().map(Measured::field));
    }
}
