package dev.heathold.editor.rules;

import dev.heathold.analysis.Tournament;
import dev.heathold.analysis.Variation;
import dev.heathold.editor.document.Owner;
import dev.heathold.files.json.Json;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Tactic;
import dev.heathold.scenario.WaveGroup;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Something that a sweep can vary.
 *
 * @param key as a {@link Variation} takes it
 * @param label its name in plain words
 */
public record Knob(String key, String label) {
    public static final Knob NONE = new Knob("", "Nothing else");
    public static final Knob SIZE = new Knob(Variation.SIZE, "Defenders: Team size");

    /** Only the first few of a room's barriers, entrances and so on are listed. Each has its own button. */
    private static final int LISTED_PARTS = 12;

    /** Returns the knob of a setting, if it changes sieges and has a key. */
    public static Optional<Knob> of(Scenario room, Owner owner, int index, Setting<?> setting) {
        if (index < 0 || index >= owner.count(room)) {
            return Optional.empty();
        }

        String name = ": " + SettingWords.nameOf(setting);
        if (owner == Owner.ROOM) {
            return SettingWords.TOPICS.stream()
                    .filter(topic ->
                            topic.settings().contains(setting) && topic.group().startsWith("simulation"))
                    .findFirst()
                    .map(topic -> new Knob(setting.key(), topic.title().replaceFirst(",.*", "") + name));
        }
        String who = switch (owner) {
            case KIND -> room.kinds().get(index).name();
            case ROLE -> room.roles().get(index).name();
            case BARRIER -> Figures.capitalised(room.barrierLabel(index));
            case SUPPLY -> Figures.capitalised(room.supplyLabel(index));
            case ENTRANCE -> Figures.capitalised(room.entranceLabel(index));
            default -> "Group " + (index + 1);
        };
        return owner.keyOf(owner.inherits() ? who : Integer.toString(index), setting)
                .map(key -> new Knob(key, who + name));
    }

    /** Returns a room's knobs, each with values worth trying round its present one. */
    public static Map<Knob, String> allIn(Scenario room) {
        Map<Knob, String> all = new LinkedHashMap<>();
        all.put(SIZE, "1..6");
        for (Owner owner : Owner.values()) {
            for (int number = 0; number < Math.min(LISTED_PARTS, owner.count(room)); number++) {
                int index = number;
                owner.settings()
                        .forEach(setting -> of(room, owner, index, setting)
                                .ifPresent(knob -> all.put(knob, valuesFor(room, owner, index, setting))));
            }
        }
        return all;
    }

    /** Returns values worth trying. A group's last wave can't come before its first. */
    public static String valuesFor(Scenario room, Owner owner, int index, Setting<?> setting) {
        if (setting.equals(WaveGroup.FROM_WAVE) || setting.equals(WaveGroup.UNTIL_WAVE)) {
            int from = room.groups().get(index).get(WaveGroup.FROM_WAVE);
            int until = room.groups().get(index).get(WaveGroup.UNTIL_WAVE);
            return setting.equals(WaveGroup.FROM_WAVE)
                    ? "1.." + (until > 0 ? until : from + 5)
                    : from + ".." + (Math.max(from, until) + 10);
        }
        return valuesRound(owner.value(room, index, setting));
    }

    private static String valuesRound(SettingValue<?> present) {
        Setting.Range range = present.setting().range();
        double now = present.number();
        if (present.setting().equals(Settings.TACTIC)) {
            return Tournament.USUAL_TACTICS.stream().map(Tactic::key).collect(Collectors.joining(","));
        } else if (!range.choices().isEmpty()) {
            return String.join(",", range.choices());
        } else if (range.max() == 1) {
            return now < 0.2 ? "0..1" : "0.2..1";
        }
        double low = Math.max(range.min(), range.whole() ? Math.ceil(now / 2) : now / 2);
        double high = Math.min(
                range.max(), range.whole() ? Math.max(2 * now, now == 0 ? 10 : low + 4) : now == 0 ? 1 : 2 * now);
        return Json.digitsOf(low) + ".." + Json.digitsOf(high);
    }

    /** Returns the knob of a key, which is its own label if the room doesn't list it. */
    public static Knob named(String key, Scenario room) {
        return allIn(room).keySet().stream()
                .filter(knob -> knob.key.equals(key))
                .findFirst()
                .orElse(new Knob(key, key));
    }
}
