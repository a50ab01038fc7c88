package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Internal;
import dev.heathold.grid.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A room with its entrances, defenders and settings. It is immutable and always valid: a change that would break it
 * throws {@link InvalidScenarioException}.
 */
public final class Scenario {
    /** The most entrances. */
    public static final int MAX_ENTRANCES = 1000;

    /** The most cells that all entrances may have together. */
    public static final int MAX_ENTRANCE_CELLS = 500_000;

    /** The most defenders. */
    public static final int MAX_DEFENDERS = 256;

    private record Parts(
            String name,
            String description,
            Grid grid,
            List<Entrance> entrances,
            List<Defender> defenders,
            Settings settings,
            List<Rect> within,
            @Nullable Source source,
            List<UnknownKey> unknownKeys) {}

    private final Parts parts;

    private Scenario(Parts parts) {
        this.parts = parts;
    }

    /** Returns a room with these entrances, no defenders and the default settings. */
    public static Scenario of(Grid grid, Entrance... entrances) {
        return builder(grid).entrances(List.of(entrances)).build();
    }

    /** Starts a scenario on a grid. */
    public static Builder builder(Grid grid) {
        return new Builder(
                new Parts("", "", grid, List.of(), List.of(), Settings.DEFAULTS, List.of(), null, List.of()));
    }

    /** Starts a copy in which several parts can change at once. */
    public Builder toBuilder() {
        return new Builder(parts);
    }

    /** Returns its name, which may be empty. */
    public String name() {
        return parts.name;
    }

    /** Returns free text about it, which may be empty. */
    public String description() {
        return parts.description;
    }

    /** Returns its map. */
    public Grid grid() {
        return parts.grid;
    }

    /** Returns its entrances. */
    public List<Entrance> entrances() {
        return parts.entrances;
    }

    /** Returns its defenders, in the order in which they act. */
    public List<Defender> defenders() {
        return parts.defenders;
    }

    /** Returns all its settings. */
    public Settings settings() {
        return parts.settings;
    }

    /** Returns one setting's value. */
    public <T> T get(Setting<T> setting) {
        return parts.settings.get(setting);
    }

    /** Returns the rectangles in which hold positions must lie. With none, they may lie anywhere. */
    public List<Rect> within() {
        return parts.within;
    }

    /** Returns where the map lies in the tool that it was imported from. */
    public Optional<Source> source() {
        return Optional.ofNullable(parts.source);
    }

    /** Returns what its file held that Heathold doesn't know. */
    public List<UnknownKey> unknownKeys() {
        return parts.unknownKeys;
    }

    /** Returns a copy with one setting changed. */
    public <T> Scenario with(Setting<T> setting, T value) {
        return toBuilder().settings(parts.settings.with(setting, value)).build();
    }

    /** Returns a copy on another map. */
    public Scenario withGrid(Grid grid) {
        return toBuilder().grid(grid).build();
    }

    /** Returns a copy with these entrances in place of its own. */
    public Scenario withEntrances(List<Entrance> entrances) {
        return toBuilder().entrances(entrances).build();
    }

    /** Returns a copy with these defenders in place of its own. */
    public Scenario withDefenders(List<Defender> defenders) {
        return toBuilder().defenders(defenders).build();
    }

    /** Returns the cells of all entrances. */
    @Internal
    public List<Cell> entranceCells() {
        List<Cell> cells = new ArrayList<>();
        parts.entrances.forEach(entrance -> cells.addAll(entrance.cells()));
        return cells;
    }

    /** Returns the letters that mark an entrance on a map: A, B and so on, since numbers mark positions. */
    @Internal
    public static String entranceLetter(int entrance) {
        return (entrance < 26 ? "" : entranceLetter(entrance / 26 - 1)) + (char) ('A' + entrance % 26);
    }

    /** Returns what to call an entrance in a sentence. */
    @Internal
    public String entranceLabel(int entrance) {
        return "entrance " + entranceLetter(entrance)
                + quoted(parts.entrances.get(entrance).name());
    }

    /** Returns what to call a defender in a sentence. */
    @Internal
    public String defenderLabel(int defender) {
        return "defender " + (defender + 1)
                + quoted(parts.defenders.get(defender).name());
    }

    private static String quoted(String name) {
        return name.isEmpty() ? "" : " \"" + name + "\"";
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Scenario scenario && parts.equals(scenario.parts);
    }

    @Override
    public int hashCode() {
        return Objects.hash(parts);
    }

    @Override
    public String toString() {
        return parts.toString();
    }

    /** Gathers a scenario's parts, and checks them together at the end. Each method replaces the part it names. */
    public static final class Builder {
        private String name;
        private String description;
        private Grid grid;
        private List<Entrance> entrances;
        private List<Defender> defenders;
        private Settings settings;
        private List<Rect> within;
        private @Nullable Source source;
        private List<UnknownKey> unknownKeys;

        private Builder(Parts parts) {
            name = parts.name;
            description = parts.description;
            grid = parts.grid;
            entrances = parts.entrances;
            defenders = parts.defenders;
            settings = parts.settings;
            within = parts.within;
            source = parts.source;
            unknownKeys = parts.unknownKeys;
        }

        public Builder name(String name) {
            this.name = name;
            return this;
        }

        public Builder description(String description) {
            this.description = description;
            return this;
        }

        public Builder grid(Grid grid) {
            this.grid = grid;
            return this;
        }

        public Builder entrances(List<Entrance> entrances) {
            this.entrances = List.copyOf(entrances);
            return this;
        }

        public Builder defenders(List<Defender> defenders) {
            this.defenders = List.copyOf(defenders);
            return this;
        }

        public Builder settings(Settings settings) {
            this.settings = settings;
            return this;
        }

        public Builder within(List<Rect> within) {
            this.within = List.copyOf(within);
            return this;
        }

        public Builder source(@Nullable Source source) {
            this.source = source;
            return this;
        }

        public Builder unknownKeys(List<UnknownKey> unknownKeys) {
            this.unknownKeys = List.copyOf(unknownKeys);
            return this;
        }

        /**
         * Makes the scenario.
         *
         * @throws InvalidScenarioException if the parts don't fit together
         */
        public Scenario build() {
            Scenario scenario = new Scenario(
                    new Parts(name, description, grid, entrances, defenders, settings, within, source, unknownKeys));
            new ScenarioRules(scenario).check();
            return scenario;
        }
    }
}
