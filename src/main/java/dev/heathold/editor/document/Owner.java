package dev.heathold.editor.document;

import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import java.util.List;
import java.util.Optional;

/** A sort of thing that has values for settings. Each method takes the thing's place in its list. */
public enum Owner implements Choice {
    ROOM,
    ENTRANCE,
    BARRIER,
    DEFENDER,
    LABEL,
    KIND,
    ROLE,
    GROUP;

    public int count(Scenario room) {
        return switch (this) {
            case ROOM -> 1;
            case ENTRANCE -> room.entrances().size();
            case BARRIER -> room.barriers().size();
            case DEFENDER -> room.defenders().size();
            case LABEL -> room.labels().size();
            case KIND -> room.kinds().size();
            case ROLE -> room.roles().size();
            case GROUP -> room.groups().size();
        };
    }

    /** Returns whether what it leaves out comes from the room, and not from the defaults. */
    public boolean inherits() {
        return this == DEFENDER || this == KIND || this == ROLE;
    }

    /** Returns the value that holds for it. */
    public SettingValue<?> value(Scenario room, int place, Setting<?> setting) {
        return own(room, place, setting).orElseGet(() -> inherited(room, place, setting));
    }

    /** Returns its own value, if it is there and has one. */
    public Optional<SettingValue<?>> own(Scenario room, int place, Setting<?> setting) {
        if (place < 0 || place >= count(room)) {
            return Optional.empty();
        }
        List<SettingValue<?>> values = switch (this) {
            case ROOM -> List.of(room.settings().valueOf(setting));
            case ENTRANCE -> room.entrances().get(place).values();
            case BARRIER -> room.barriers().get(place).values();
            case DEFENDER -> room.defenders().get(place).overrides();
            case LABEL -> List.of();
            case KIND -> room.kinds().get(place).overrides();
            case ROLE -> room.roles().get(place).overrides();
            case GROUP -> room.groups().get(place).values();
        };
        return values.stream().filter(value -> value.setting().equals(setting)).findFirst();
    }

    /** Returns the value that it has without one of its own. */
    public SettingValue<?> inherited(Scenario room, int place, Setting<?> setting) {
        if (this == DEFENDER && place < count(room)) {
            return room.settingsOf(room.defenders().get(place).without(setting)).valueOf(setting);
        }
        return inherits() ? room.settings().valueOf(setting) : setting.atDefault();
    }

    public Scenario with(Scenario room, int place, SettingValue<?> value) {
        return switch (this) {
            case ROOM ->
                room.toBuilder().settings(room.settings().with(List.of(value))).build();
            case ENTRANCE -> Pieces.changeEntrance(room, place, old -> old.with(value));
            case BARRIER -> Pieces.changeBarrier(room, place, old -> old.with(value));
            case DEFENDER -> Pieces.changeDefender(room, place, old -> old.with(value));
            case LABEL -> room;
            case KIND -> RuleEdits.changeKind(room, place, old -> old.with(value));
            case ROLE -> RuleEdits.changeRole(room, place, old -> old.with(value));
            case GROUP -> RuleEdits.changeGroup(room, place, old -> old.with(value));
        };
    }

    /** Gives it the {@link #inherited} value again. */
    public Scenario without(Scenario room, int place, Setting<?> setting) {
        return switch (this) {
            case ROOM, ENTRANCE, BARRIER, LABEL, GROUP -> with(room, place, setting.atDefault());
            case DEFENDER -> Pieces.changeDefender(room, place, old -> old.without(setting));
            case KIND -> RuleEdits.changeKind(room, place, old -> old.without(setting));
            case ROLE -> RuleEdits.changeRole(room, place, old -> old.without(setting));
        };
    }

    public Scenario remove(Scenario room, int place) {
        return switch (this) {
            case ROOM -> room;
            case ENTRANCE -> Painting.removeEntrance(room, place);
            case LABEL -> room.withLabels(Pieces.removed(room.labels(), place));
            case BARRIER -> room.withBarriers(Pieces.removed(room.barriers(), place));
            case DEFENDER -> room.withDefenders(Pieces.removed(room.defenders(), place));
            case KIND -> RuleEdits.removeKind(room, place);
            case ROLE -> RuleEdits.removeRole(room, place);
            case GROUP ->
                room.toBuilder().groups(Pieces.removed(room.groups(), place)).build();
        };
    }
}
