package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.work.Stage;
import dev.heathold.scenario.words.Letters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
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

    /** The most kinds of zombie. */
    public static final int MAX_KINDS = 256;

    /** The most roles. */
    public static final int MAX_ROLES = 256;

    /** The most wave groups. */
    public static final int MAX_GROUPS = 1000;

    /** The most cells that all barriers may have together. */
    public static final int MAX_BARRIER_CELLS = 100_000;

    /** The most supplies. */
    public static final int MAX_SUPPLIES = 1000;

    /** The most labels. */
    public static final int MAX_LABELS = 10_000;

    /** The most cells of the start. */
    public static final int MAX_START_CELLS = 500_000;

    /** The latest wave that a room can be shown at. */
    public static final int MAX_WAVE = 1_000_000;

    private record Parts(
            String name,
            String description,
            Grid grid,
            List<Cell> start,
            List<Rect> outside,
            int wave,
            List<Entrance> entrances,
            List<Defender> defenders,
            List<Barrier> barriers,
            List<Supply> supplies,
            List<MapLabel> labels,
            List<ZombieKind> kinds,
            List<Role> roles,
            List<WaveGroup> groups,
            Settings settings,
            List<Rect> within,
            @Nullable Source source,
            @Nullable SourceLink link,
            List<UnknownKey> unknownKeys) {}

    private final Parts parts;

    private final int[] letterNumbers;

    private final Stage<PlayersGround> playersGround;

    private Scenario(Parts parts, Stage<PlayersGround> lastGround) {
        this.parts = parts;
        playersGround = lastGround.then(
                parts.grid,
                parts.start,
                parts.outside,
                parts.wave,
                parts.entrances,
                parts.barriers,
                defenderCells(),
                parts.kinds,
                parts.groups,
                get(Settings.WAVE_COUNT),
                get(Settings.ZOMBIE_SMASH));
        letterNumbers = Letters.numbersOf(parts.entrances);
    }

    /** Returns a room with these entrances, no defenders and the default settings. */
    public static Scenario of(Grid grid, Entrance... entrances) {
        return builder(grid).entrances(List.of(entrances)).build();
    }

    /** Starts a scenario on a grid. */
    public static Builder builder(Grid grid) {
        return new Builder(
                new Parts(
                        "",
                        "",
                        grid,
                        List.of(),
                        List.of(),
                        1,
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        List.of(),
                        Settings.DEFAULTS,
                        List.of(),
                        null,
                        null,
                        List.of()),
                Stage.none());
    }

    /** Starts a copy in which several parts can change at once. */
    public Builder toBuilder() {
        return new Builder(parts, playersGround);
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

    /** Returns the cells on which players begin. With none, the {@link #playersGround} finds its own. */
    public List<Cell> start() {
        return parts.start;
    }

    /** Returns the floor that lies beyond what an imported level paints. It is no ground for players, unless they start there. */
    public List<Rect> outside() {
        return parts.outside;
    }

    /** Returns the wave whose gates and entrances are open from the start. It is 1 unless the room is {@link #atWave} another. */
    public int wave() {
        return parts.wave;
    }

    /** Returns when its gates and entrances open. */
    public Openings openings() {
        return new Openings(this);
    }

    /** Returns where players can go at its {@link #wave}. */
    public PlayersGround playersGround() {
        return playersGround.get(() -> new PlayersGround(this));
    }

    /** Returns its entrances. */
    public List<Entrance> entrances() {
        return parts.entrances;
    }

    /** Returns its defenders, in the order in which they act. */
    public List<Defender> defenders() {
        return parts.defenders;
    }

    /** Returns its barriers. */
    public List<Barrier> barriers() {
        return parts.barriers;
    }

    /** Returns the places at which defenders fill up. */
    public List<Supply> supplies() {
        return parts.supplies;
    }

    /** Returns the designer's labels and notes. */
    public List<MapLabel> labels() {
        return parts.labels;
    }

    /** Returns the kinds of zombie that it defines, which {@link ZombieKind#PLAIN} is not among. */
    public List<ZombieKind> kinds() {
        return parts.kinds;
    }

    /** Returns {@link ZombieKind#PLAIN} and then its own kinds. Sieges number kinds by their place here. */
    public List<ZombieKind> allKinds() {
        return Stream.concat(Stream.of(ZombieKind.PLAIN), parts.kinds.stream()).toList();
    }

    /** Returns the roles that its defenders may have. */
    public List<Role> roles() {
        return parts.roles;
    }

    /** Returns what its waves are made of. With none, they follow {@code first} and {@code growth}. */
    public List<WaveGroup> groups() {
        return parts.groups;
    }

    /** Returns the settings as they hold for a kind of zombie. */
    public Settings settingsOf(ZombieKind kind) {
        return parts.settings.with(kind.overrides());
    }

    /**
     * Returns the settings as they hold for a defender: its own, over its role's, over the scenario's.
     *
     * @throws IllegalArgumentException if the scenario lacks its role
     */
    public Settings settingsOf(Defender defender) {
        return defender.role()
                .map(name ->
                        parts.settings.with(RuleChecks.role(this, name, "roles").overrides()))
                .orElse(parts.settings)
                .with(defender.overrides());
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

    /** Returns the level that it follows. Only a scenario with a {@link #source} has one. */
    public Optional<SourceLink> link() {
        return Optional.ofNullable(parts.link);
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

    /** Returns a copy in which players begin on these cells. */
    public Scenario withStart(List<Cell> start) {
        return toBuilder().start(start).build();
    }

    /** Returns a copy in which each gate and entrance that is open by a wave is open from the start. Later ones keep their waves. */
    public Scenario atWave(int wave) {
        return wave == parts.wave ? this : toBuilder().wave(wave).build();
    }

    /**
     * Returns a copy with its team moved or replaced, and the same players' ground. Where the old team stood for the
     * start, that is written down first.
     */
    public Scenario withTeam(List<Defender> team) {
        Scenario moved = withDefenders(team);
        if (!parts.start.isEmpty() || moved.defenderCells().equals(defenderCells())) {
            return moved;
        }
        Start start = Start.of(this);
        // Where players may be anywhere on one floor, any team stands for that as well as a start would.
        boolean isImplied =
                start.origin() == PlayersGround.Origin.ANYWHERE && start.cells().size() < 2 && parts.wave == 1;
        return isImplied ? moved : moved.withStart(start.cells());
    }

    /** Returns the cells on which its defenders start. */
    public List<Cell> defenderCells() {
        return parts.defenders.stream().map(Defender::at).toList();
    }

    /** Returns a copy with these defenders in place of its own. If it has no start, the players' ground follows them. */
    public Scenario withDefenders(List<Defender> defenders) {
        return toBuilder().defenders(defenders).build();
    }

    /** Returns a copy with one barrier replaced. Entrances that open with it still do, whatever it is now called. */
    public Scenario withBarrier(int index, Barrier barrier) {
        List<Barrier> barriers = new ArrayList<>(parts.barriers);
        Optional<String> oldName = Optional.of(barriers.set(index, barrier).name());
        boolean isGone = barriers.stream().noneMatch(other -> oldName.equals(Optional.of(other.name())));
        return toBuilder()
                .barriers(barriers)
                .entrances(parts.entrances.stream()
                        .map(entrance -> isGone && entrance.opensWith().equals(oldName)
                                ? entrance.openingWith(barrier.name())
                                : entrance)
                        .toList())
                .build();
    }

    /** Returns a copy with these barriers in place of its own. An entrance that opened with one that is gone no longer waits. */
    public Scenario withBarriers(List<Barrier> barriers) {
        return toBuilder().barriers(barriers).forgetMissingDoors().build();
    }

    /** Returns a copy with these supplies in place of its own. */
    public Scenario withSupplies(List<Supply> supplies) {
        return toBuilder().supplies(supplies).build();
    }

    /** Returns a copy with these labels in place of its own. */
    public Scenario withLabels(List<MapLabel> labels) {
        return toBuilder().labels(labels).build();
    }

    /** Returns a copy with one entrance replaced. Groups that used it still do, whatever it is now called. */
    public Scenario withEntrance(int slot, Entrance entrance) {
        List<Entrance> entrances = new ArrayList<>(parts.entrances);
        String oldName = entrances.set(slot, entrance).name();
        return toBuilder()
                .entrances(entrances)
                .groups(parts.groups.stream()
                        .map(group -> !oldName.isEmpty() && group.entrance().equals(oldName)
                                ? group.withEntrance(entrance.name())
                                : group)
                        .toList())
                .build();
    }

    /**
     * Returns a copy with one value changed, given as a person types it.
     *
     * @param key a setting's, or that of a part's value: {@code kinds.brute.health}, {@code roles.sniper.range},
     *     {@code simulation.waves.groups.0.count}, {@code barriers.0.health} or {@code entrances.cellar.shut}
     * @throws IllegalArgumentException for an unknown key, naming the nearest one, or a value out of range
     */
    public Scenario with(String key, String value) {
        return with(List.of(Map.entry(key, value)));
    }

    /** As {@link #with(String, String)}, for changes that need only be valid together. */
    public Scenario with(List<Map.Entry<String, String>> changes) {
        return Assignments.apply(this, changes);
    }

    /** Returns the entrances that aren't shut. */
    public List<Entrance> openEntrances() {
        return parts.entrances.stream().filter(entrance -> !entrance.isShut()).toList();
    }

    /** Returns whether zombies come in by an entrance at the room's {@link #wave}: it is open by then, and isn't sealed. */
    public boolean isActive(int entrance) {
        return openings().waveOf(parts.entrances.get(entrance)) == 1
                && !playersGround().isSealed(entrance);
    }

    /** Returns the entrances that are {@link #isActive active}. Danger maps and scores count these alone. */
    public List<Entrance> activeEntrances() {
        return IntStream.range(0, parts.entrances.size())
                .filter(this::isActive)
                .mapToObj(parts.entrances::get)
                .toList();
    }

    /** Returns the cells of all entrances. */
    public List<Cell> entranceCells() {
        List<Cell> cells = new ArrayList<>();
        parts.entrances.forEach(entrance -> cells.addAll(entrance.cells()));
        return cells;
    }

    /** Returns the letters that mark an entrance on a map: A, B and so on, since numbers mark positions. */
    public static String entranceLetter(int entrance) {
        return (entrance < 26 ? "" : entranceLetter(entrance / 26 - 1)) + (char) ('A' + entrance % 26);
    }

    /** Returns the letters of one of its entrances. They skip those of any that were removed in the editor. */
    public String letterOf(int entrance) {
        return entranceLetter(letterNumbers[entrance]);
    }

    /** Returns what to call an entrance in a sentence. */
    public String entranceLabel(int entrance) {
        return "entrance " + letterOf(entrance)
                + quoted(parts.entrances.get(entrance).name());
    }

    /** Returns what to call a defender in a sentence. */
    public String defenderLabel(int defender) {
        return "defender " + (defender + 1)
                + quoted(parts.defenders.get(defender).name());
    }

    /** Returns what to call a barrier in a sentence. */
    public String barrierLabel(int barrier) {
        return "barrier " + (barrier + 1) + quoted(parts.barriers.get(barrier).name());
    }

    /** Returns what to call a supply in a sentence. */
    public String supplyLabel(int supply) {
        return "supply " + (supply + 1) + quoted(parts.supplies.get(supply).name());
    }

    private static String quoted(String name) {
        return name.isEmpty() ? "" : " \"" + name + "\"";
    }

    @Override
    public boolean equals(Object other) {
        return this == other || (other instanceof Scenario scenario && parts.equals(scenario.parts));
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
        private final Stage<PlayersGround> lastGround;
        private Grid grid;
        private List<Cell> start;
        private List<Rect> outside;
        private int wave;
        private List<Entrance> entrances;
        private List<Defender> defenders;
        private List<Barrier> barriers;
        private List<Supply> supplies;
        private List<MapLabel> labels;
        private List<ZombieKind> kinds;
        private List<Role> roles;
        private List<WaveGroup> groups;
        private Settings settings;
        private List<Rect> within;
        private @Nullable Source source;
        private @Nullable SourceLink link;
        private List<UnknownKey> unknownKeys;

        private Builder(Parts parts, Stage<PlayersGround> lastGround) {
            this.lastGround = lastGround;
            name = parts.name;
            description = parts.description;
            grid = parts.grid;
            start = parts.start;
            outside = parts.outside;
            wave = parts.wave;
            entrances = parts.entrances;
            defenders = parts.defenders;
            barriers = parts.barriers;
            supplies = parts.supplies;
            labels = parts.labels;
            kinds = parts.kinds;
            roles = parts.roles;
            groups = parts.groups;
            settings = parts.settings;
            within = parts.within;
            source = parts.source;
            link = parts.link;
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

        public Builder start(List<Cell> start) {
            this.start = List.copyOf(start);
            return this;
        }

        public Builder outside(List<Rect> outside) {
            this.outside = List.copyOf(outside);
            return this;
        }

        public Builder wave(int wave) {
            this.wave = wave;
            return this;
        }

        /** Frees each entrance that opens with a barrier which isn't among those given so far. */
        public Builder forgetMissingDoors() {
            Set<String> names = barriers.stream().map(Barrier::name).collect(Collectors.toSet());
            return entrances(entrances.stream()
                    .map(entrance -> entrance.opensWith().map(names::contains).orElse(true)
                            ? entrance
                            : entrance.openingWith(""))
                    .toList());
        }

        public Builder entrances(List<Entrance> entrances) {
            this.entrances = List.copyOf(entrances);
            return this;
        }

        public Builder defenders(List<Defender> defenders) {
            this.defenders = List.copyOf(defenders);
            return this;
        }

        public Builder barriers(List<Barrier> barriers) {
            this.barriers = List.copyOf(barriers);
            return this;
        }

        public Builder supplies(List<Supply> supplies) {
            this.supplies = List.copyOf(supplies);
            return this;
        }

        public Builder labels(List<MapLabel> labels) {
            this.labels = List.copyOf(labels);
            return this;
        }

        public Builder kinds(List<ZombieKind> kinds) {
            this.kinds = List.copyOf(kinds);
            return this;
        }

        public Builder roles(List<Role> roles) {
            this.roles = List.copyOf(roles);
            return this;
        }

        public Builder groups(List<WaveGroup> groups) {
            this.groups = List.copyOf(groups);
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

        public Builder link(@Nullable SourceLink link) {
            this.link = link;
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
                    new Parts(
                            name,
                            description,
                            grid,
                            start,
                            outside,
                            wave,
                            entrances,
                            defenders,
                            barriers,
                            supplies,
                            labels,
                            kinds,
                            roles,
                            groups,
                            settings,
                            within,
                            source,
                            source == null ? null : link,
                            unknownKeys),
                    lastGround);
            new MapChecks(scenario).check();
            RuleChecks.check(scenario);
            return scenario;
        }
    }
}
