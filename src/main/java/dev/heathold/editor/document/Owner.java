package dev.heathold.editor.document;

import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.Optional;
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
        if (index < 0 || index >= count(room)) {
            return Optional.empty();
        }
        List<SettingValue<?>> values =
                part == null ? List.of(room.settings().valueOf(setting)) : part.valuesIn(room, index);
        return values.stream().filter(value -> value.setting().equals(setting)).findFirst();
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

    public Scenario remove(Scenario room, int index) {
        return switch (this) {
            case ENTRANCE -> Painting.removeEntrance(room, index);
            case KIND -> RuleEdits.removeKind(room, index);
            case ROLE -> RuleEdits.removeRole(room, index);
            default -> part == null ? room : part.removed(room, index);
        };
    }
}
