package dev.heathold.report;

import dev.heathold.bots.NamedBot;
import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Field;
import dev.heathold.render.Ghost;
import dev.heathold.render.Panel;
import dev.heathold.render.Plot;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.runs.Runs;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * What an experiment found, said once: a headline, notes, typed tables, a chart and marks on the map. It knows no format.
 * {@link Format} has a writer for each, and the editor's card is one more. An experiment fills it in, and then leaves it alone.
 */
public final class Result {
    /**
     * A figure in large type.
     *
     * @param method how it was measured; may be empty
     * @param before the same figure before a change; may be empty
     */
    public record KeyFigure(String value, String meaning, String method, String before, boolean standsOut) {}

    /**
     * An edit that the result proposes. As a scenario, a result is its room with each of them made.
     *
     * @param effect its running effect, in a few letters
     * @param detail a line under it; may be empty
     * @param isNeeded whether the others count on it, so that it is taken with any of them
     */
    public record Change(
            String label,
            String effect,
            String detail,
            List<Ghost> ghosts,
            boolean isNeeded,
            UnaryOperator<Scenario> edit) {
        public static Change of(String label, UnaryOperator<Scenario> edit) {
            return new Change(label, "", "", List.of(), false, edit);
        }
    }

    /** What lies behind one of the chart's points: its siege, and the edit that gives the room its values. */
    public record Point(String label, Supplier<Scenario> played, UnaryOperator<Scenario> edit) {}

    /** The sieges behind the headline, to compare later ones with. */
    public record Sieges(Scenario manned, Runs runs) {}

    /** A room with its team, and whoever played it: all that a player needs to show one of a batch's sieges. */
    public record Match(String label, Scenario room, Optional<NamedBot> bot, long seed, int runs) {
        /** Returns just the siege of one seed. */
        public Match on(long newSeed) {
            return new Match(label, room, bot, newSeed, 1);
        }
    }

    public final Scenario room;
    public String title;

    /** The first is the headline. */
    public final List<String> sentences = new ArrayList<>();

    /** The team, the rules and the tactic that its figures are for, if they depend on those. */
    public String conditions = "";

    /** What weakens its figures. */
    public final List<String> warnings = new ArrayList<>();

    /** What must be known of the level and the team. The command line has said these by the time that it has a result. */
    public final List<String> notes = new ArrayList<>();

    public final List<KeyFigure> figures = new ArrayList<>();
    public final List<Table<?>> tables = new ArrayList<>();
    public final List<Section> sections = new ArrayList<>();
    public final List<Change> changes = new ArrayList<>();
    public final List<Point> points = new ArrayList<>();
    public final List<Match> matches = new ArrayList<>();
    public int firstPoint;
    public Optional<Plot> chart = Optional.empty();
    public Optional<Sieges> sieges = Optional.empty();

    /** A survival map, which costs too much for the editor's panes to work out for themselves. */
    public Optional<Field> survival = Optional.empty();

    /** Other maps that the editor's panes can't work out, by their layers' keys, in the order in which to show them. */
    public final Map<String, Field> layers = new LinkedHashMap<>();

    /** If there is this test, the editor makes the changes unasked, in any room that still passes it. */
    public Optional<Predicate<Scenario>> isTakenIn = Optional.empty();

    /** A map that a terminal shows in colours, in place of the default format. */
    public Optional<Supplier<Panel>> onScreen = Optional.empty();

    /** Runs once the result is safely written. */
    public Runnable onSaved = () -> {};

    private final List<Supplier<Json.Members>> fields = new ArrayList<>();
    final Map<Format, Supplier<Content>> ownForms = new EnumMap<>(Format.class);
    Supplier<List<Panel>> maps = List::of;
    Optional<String> caption = Optional.empty();
    Optional<Table<?>> mainTable = Optional.empty();
    private boolean hasOneRoom = true;

    public Result(String subject, Scenario room) {
        this.room = room;
        title = Words.title(room, subject);
    }

    public Result say(String sentence) {
        sentences.add(sentence);
        return this;
    }

    /** Returns its sentences, and after them its conditions. */
    public List<String> said() {
        return Stream.concat(sentences.stream(), Stream.of(conditions).filter(line -> !line.isEmpty()))
                .toList();
    }

    /** Adds a table. The first that has any columns for it is the CSV. */
    public Result table(Table<?> table) {
        tables.add(table);
        return put(table);
    }

    /** As {@link #table}, for one that people get in a section, or not at all. */
    public Result put(Table<?> table) {
        mainTable = mainTable.or(() -> Optional.of(table)
                .filter(first -> !first.columnsFor(Table.Reader.CSV).isEmpty()));
        return table.key.isEmpty() ? this : putLater(() -> Json.object().with(table.key, table.asJson()));
    }

    /** Adds a field of the JSON. */
    public Result put(String key, Object value) {
        return put(Json.object().with(key, value));
    }

    public Result put(Json.Members some) {
        return putLater(() -> some);
    }

    public Result putLater(Supplier<Json.Members> some) {
        fields.add(some);
        return this;
    }

    /** Gives it maps, with a caption for their picture in place of the headline. They are drawn only if a format needs them. */
    public Result maps(String pictureCaption, Supplier<List<Panel>> panels) {
        caption = Optional.of(pictureCaption).filter(given -> !given.isEmpty());
        maps = panels;
        return this;
    }

    /** Gives it a format that only this experiment has, or its own form of one. */
    public Result writes(Format format, Supplier<Content> content) {
        ownForms.put(format, content);
        return this;
    }

    /** Says that it is of several rooms, so that its JSON doesn't end with the settings of the first. */
    public Result ofSeveralRooms(String newTitle) {
        hasOneRoom = false;
        title = newTitle;
        return this;
    }

    /** Returns the room with every change made. */
    public Scenario changed() {
        Scenario changed = room;
        for (Change change : changes) {
            changed = change.edit.apply(changed);
        }
        return changed;
    }

    /** Returns all its fields. Of two with one key, the first counts. */
    public Json.Members asJson() {
        Json.Members general =
                Json.object().with("summary", String.join(" ", said())).with("warnings", warnings);
        Set<String> keys = new HashSet<>();
        return new Json.Members(
                Stream.of(
                                fields.stream().map(Supplier::get),
                                Stream.of(general),
                                Stream.of(room).filter(own -> hasOneRoom).map(Fields::origin))
                        .flatMap(some -> some)
                        .flatMap(some -> some.members().stream())
                        .filter(member -> keys.add(member.key()))
                        .toList(),
                0);
    }

    public Content as(Format format) {
        return ownForms.containsKey(format)
                ? ownForms.get(format).get()
                : switch (format) {
                    case TABLE -> TextWriter.of(this);
                    case CSV -> CsvWriter.of(this);
                    case JSON -> JsonPrinter.document(asJson(), hasOneRoom ? 2 : 4);
                    case PNG -> PictureWriter.of(this);
                    case HTML -> PageWriter.of(this);
                    case SCENARIO -> ScenarioWriter.write(changed());
                    case RULES -> ScenarioWriter.writeRules(changed());
                    case JSONL, GIF, TMX ->
                        throw new IllegalArgumentException("This result has no " + format.key() + " form.");
                };
    }
}
