package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A sort of thing that has values for settings. Each method takes the thing's place in its list. */
public enum Owner implements Choice {
    ROOM(null),
    KIND(Part.KIND),
    ROLE(Part.ROLE),
    GROUP(Part.GROUP),
    BARRIER(Part.BARRIER),
    ENTRANCE(Part.ENTRANCE),
    DEFENDER(Part.DEFENDER),
    SUPPLY(Part.SUPPLY),
    LABEL(Part.LABEL);

    @SuppressWarnings("ImmutableEnumChecker") // Its functions have no state.
    private final @Nullable Part<?> part;

    Owner(@Nullable Part<?> part) {
        this.part = part;
    }

    public String plural() {
        return key().replaceFirst("y$", "ie") + "s";
    }

    public int count(Scenario room) {
        return part == null ? 1 : part.listIn().apply(room).size();
    }

    /** Returns the index of the one that stands on a cell. */
    public Optional<Integer> indexAt(Scenario room, Cell cell) {
        return IntStream.range(0, count(room))
                .filter(index -> covers(room, index, cell))
                .boxed()
                .findFirst();
    }

    /** Returns whether a piece of any of some sorts stands on a cell. */
    public static boolean isAnyAt(Scenario room, Cell cell, Owner... sorts) {
        return Stream.of(sorts).anyMatch(sort -> sort.indexAt(room, cell).isPresent());
    }

    private boolean covers(Scenario room, int index, Cell cell) {
        return switch (this) {
            case ENTRANCE -> room.entrances().get(index).cells().contains(cell);
            case BARRIER -> room.barriers().get(index).cells().contains(cell);
            case DEFENDER -> room.defenders().get(index).at().equals(cell);
            case SUPPLY -> room.supplies().get(index).at().equals(cell);
            case LABEL -> room.labels().get(index).at().equals(cell);
            case ROOM, KIND, ROLE, GROUP -> false;
        };
    }

    public List<Setting<?>> settings() {
        return part == null ? Settings.all() : part.settings();
    }

    /** Returns the key by which {@code --set} knows one of its values, if there is one. */
    public Optional<String> keyOf(String name, Setting<?> setting) {
        return part == null
                ? Optional.of(setting.key())
                : Optional.of(part.section())
                        .filter(section -> !section.isEmpty())
                        .map(section -> section + "." + name + "." + setting.name());
    }

    /** Returns whether what it leaves out comes from the room, and not from the defaults. */
    public boolean inherits() {
        return this == DEFENDER || this == KIND || this == ROLE;
    }

    /** Returns the value that holds for it. */
    public SettingValue<?> value(Scenario room, int index, Setting<?> setting) {
        return own(room, index, setting).orElseGet(() -> inherited(room, index, setting));
    }

    /** Returns its own value, if it is there and has one. */
    public Optional<SettingValue<?>> own(Scenario room, int index, Setting<?> setting) {
        return part == null
                ? Optional.of(room.settings().valueOf(setting))
                : ownValues(room, index).stream()
                        .filter(value -> value.setting().equals(setting))
                        .findFirst();
    }

    /** Returns a part's own values, or none if it isn't there. */
    public List<SettingValue<?>> ownValues(Scenario room, int index) {
        return part == null || index < 0 || index >= count(room) ? List.of() : part.valuesIn(room, index);
    }

    /** Returns the value that it has without one of its own. */
    public SettingValue<?> inherited(Scenario room, int index, Setting<?> setting) {
        if (this == DEFENDER && index < count(room)) {
            return room.settingsOf(room.defenders().get(index).without(setting)).valueOf(setting);
        }
        return inherits() ? room.settings().valueOf(setting) : setting.atDefault();
    }

    public Scenario with(Scenario room, int index, SettingValue<?> value) {
        return part == null
                ? room.toBuilder()
                        .settings(room.settings().with(List.of(value)))
                        .build()
                : part.withValue(room, index, value);
    }

    /** Gives it the {@link #inherited} value again. */
    public Scenario without(Scenario room, int index, Setting<?> setting) {
        return switch (this) {
            case ROOM, ENTRANCE, BARRIER, SUPPLY, LABEL, GROUP -> with(room, index, setting.atDefault());
            case DEFENDER -> Pieces.changeDefender(room, index, old -> old.without(setting));
            case KIND -> Part.KIND.changed(room, index, old -> old.without(setting));
            case ROLE -> Part.ROLE.changed(room, index, old -> old.without(setting));
        };
    }

    public String nameOf(Scenario room, int index) {
        return part == null ? room.name() : part.namesIn(room).get(index);
    }

    /** Renames it wherever it is used. A group has no name. */
    public Scenario rename(Scenario room, int index, String name) {
        return switch (this) {
            case ROOM -> room.toBuilder().name(name).build();
            case KIND -> RuleEdits.renameKind(room, index, name);
            case ROLE -> RuleEdits.renameRole(room, index, name);
            case ENTRANCE -> GroupEntrances.rename(room, index, name);
            case BARRIER -> Pieces.changeBarrier(room, index, old -> old.withName(name));
            case DEFENDER -> Pieces.changeDefender(room, index, old -> old.withName(name));
            case SUPPLY -> Part.SUPPLY.changed(room, index, old -> old.withName(name));
            case LABEL -> Part.LABEL.changed(room, index, old -> old.withName(name));
            case GROUP -> room;
        };
    }

    public Scenario remove(Scenario room, int index) {
        return switch (this) {
            case ENTRANCE -> Painting.removeEntrance(room, index);
            case KIND -> RuleEdits.removeKind(room, index);
            case ROLE -> RuleEdits.removeRole(room, index);
            default -> part == null ? room : part.removed(room, index);
        };
    }
}
