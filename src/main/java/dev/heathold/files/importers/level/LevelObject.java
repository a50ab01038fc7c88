package dev.heathold.files.importers.level;

import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Supply;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Something that lies anywhere in a level, in the source tool's units.
 *
 * @param description how a warning names it
 * @param labels its own, then those of the layers around it
 * @param body the ground that it takes; nothing for a point
 * @param isArea whether it marks all that ground as a spawn, and isn't the figure of one creature
 */
public record LevelObject(
        String name,
        String description,
        List<Label> labels,
        Point centre,
        List<Outline> body,
        boolean isArea,
        Optional<Sprite> sprite) {
    /** Objects that share this property's value are one entrance. */
    public static final String ENTRANCE_PROPERTY = "heathold.entrance";

    public static final String STRENGTH_PROPERTY = "heathold.strength";

    /** Objects that share this property's value are one barrier. */
    public static final String BARRIER_PROPERTY = "heathold.barrier";

    /** The value of {@link Label#OWN_PROPERTY} on an object that marks a cell of the start. */
    public static final String START = "start";

    /**
     * Returns it as a barrier, with each value that it has a property for, such as "health". One that only its name makes
     * a barrier opens no wall, and lets defenders through if that name is a door's.
     */
    Sketch.Door door(ImportLog log) {
        Optional<Label> named = labels.stream()
                .filter(label -> label.guess() == PartUse.BARRIER)
                .findFirst()
                .filter(Label::isName);
        List<SettingValue<?>> values = new ArrayList<>();
        if (named.filter(label -> UsualNames.isDoor(label.name())).isPresent()) {
            values.add(Barrier.DOOR.is(true));
        }
        values.addAll(values(Barrier.SETTINGS, "a barrier's", log));
        return new Sketch.Door(
                name,
                description,
                property(BARRIER_PROPERTY),
                values,
                named.isEmpty() || log.isGiven(ImportOption.BARRIERS));
    }

    /** Returns whether it is a path, and has no inside. */
    boolean isLine() {
        return !body.isEmpty() && body.stream().noneMatch(Outline::closed);
    }

    /** Returns whether it is a spot or a character, which is likelier a spawn than a wall. */
    boolean isPoint() {
        return body.isEmpty() || labels.contains(Label.MOBILE);
    }

    /** Returns its values as a supply. Unless a property says what it gives, its names do. */
    List<SettingValue<?>> supplyValues(ImportLog log) {
        boolean isHealth = labels.stream()
                .filter(label -> label.isName() && UsualNames.isSupply(label.name()))
                .limit(1)
                .anyMatch(label -> UsualNames.isHealth(label.name()));
        List<SettingValue<?>> values = values(Supply.SETTINGS, "a supply's", log);
        values.add(0, Supply.GIVES.is(isHealth ? Supply.Goods.HEALTH : Supply.Goods.AMMO));
        return values;
    }

    /** Returns what it says of itself as an entrance, in properties such as "boards". */
    Sketch.Traits traits(ImportLog log) {
        String strength = property(STRENGTH_PROPERTY);
        return new Sketch.Traits(
                strength.isEmpty() ? 1 : Json.of(strength).asNumber("the strength of " + description),
                values(Entrance.SETTINGS, "an entrance's", log),
                property("opensWith"));
    }

    private List<SettingValue<?>> values(List<Setting<?>> settings, String whose, ImportLog log) {
        List<SettingValue<?>> values = new ArrayList<>();
        for (Setting<?> setting : settings) {
            String value = property(setting.name());
            try {
                if (!value.isEmpty()) {
                    values.add(setting.parse(value, setting.name()));
                }
            } catch (IllegalArgumentException refused) {
                log.warn(
                        RemarkKind.LEFT_OUT,
                        "left out " + whose + " property",
                        description + " (" + refused.getMessage() + ")");
            }
        }
        return values;
    }

    /** Returns a property's value, or an empty one. */
    String property(String key) {
        return labels.stream()
                .filter(label ->
                        label.name().equalsIgnoreCase(key) && !label.value().isEmpty())
                .map(Label::value)
                .findFirst()
                .orElse("");
    }
}
