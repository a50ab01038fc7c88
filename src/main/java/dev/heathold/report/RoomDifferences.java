package dev.heathold.report;

import dev.heathold.files.json.Json;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lists what differs between two rooms, beside their tiles. */
public final class RoomDifferences {
    private static final int MAX_LISTED = 40;
    private static final int MAX_IN_BRIEF = 3;
    private static final int MAX_VALUE = 80;

    private RoomDifferences() {}

    /** Returns lines such as "simulation.waves.every: 60 → 40", by the keys of the scenario file. */
    public static List<String> between(Scenario before, Scenario after) {
        Map<String, String> old = valuesOf(before, after);
        Map<String, String> now = valuesOf(after, before);
        List<String> lines = Stream.concat(old.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(key -> !Objects.equals(old.get(key), now.get(key)))
                .map(key -> key + ": " + shown(old.get(key)) + " → " + shown(now.get(key)))
                .toList();
        return lines.size() <= MAX_LISTED
                ? lines
                : Stream.concat(
                                lines.stream().limit(MAX_LISTED),
                                Stream.of("and " + (lines.size() - MAX_LISTED) + " more"))
                        .toList();
    }

    /** Says in a sentence what else a difference between two rooms' sieges may come from, if anything. */
    public static Optional<String> inBrief(Scenario before, Scenario after) {
        List<String> parts = new ArrayList<>();
        if (!before.grid().bounds().equals(after.grid().bounds())) {
            parts.add("the map's size");
        }
        if (before.defenders().size() != after.defenders().size()) {
            parts.add("the team (" + teamOf(before) + " → " + teamOf(after) + ")");
        } else if (!before.defenders().equals(after.defenders())) {
            parts.add("the team");
        }
        if (before.wave() != after.wave()) {
            parts.add("the stage (wave " + before.wave() + " → " + after.wave() + ")");
        }
        if (!before.entrances().equals(after.entrances())) {
            parts.add("the entrances");
        }
        if (!before.barriers().equals(after.barriers())) {
            parts.add("the barriers");
        }
        if (!before.supplies().equals(after.supplies())) {
            parts.add("the supplies");
        }
        if (!before.kinds().equals(after.kinds())
                || !before.groups().equals(after.groups())
                || !before.roles().equals(after.roles())) {
            parts.add("the kinds, groups or roles");
        }
        List<String> settings = before.settings().valuesUnder("simulation").stream()
                .filter(old -> !old.equals(after.settings().valueOf(old.setting())))
                .map(old -> old.setting().key().replace("simulation.", "") + " (" + flat(ScenarioWriter.value(old))
                        + " → " + flat(ScenarioWriter.value(after.settings().valueOf(old.setting()))) + ")")
                .toList();
        parts.addAll(settings.subList(0, Math.min(MAX_IN_BRIEF, settings.size())));
        if (settings.size() > MAX_IN_BRIEF) {
            parts.add("and " + Figures.count(settings.size() - MAX_IN_BRIEF, "more setting"));
        }
        return parts.isEmpty()
                ? Optional.empty()
                : Optional.of("Tiles aside, they differ in " + String.join(", ", parts) + ".");
    }

    private static String teamOf(Scenario room) {
        return Figures.count(room.defenders().size(), "defender");
    }

    private static String shown(@Nullable String value) {
        return value == null ? "none" : value.length() > MAX_VALUE ? value.substring(0, MAX_VALUE) + "…" : value;
    }

    private static Map<String, String> valuesOf(Scenario room, Scenario other) {
        Map<String, String> values = new LinkedHashMap<>();
        ScenarioWriter writer = new ScenarioWriter(room);
        values.put("map", room.grid().width() + " × " + room.grid().height());
        addEach(
                values,
                place -> "entrance " + room.letterOf(place),
                writer.entrances().asArray("entrances"),
                other.entrances().size());
        addEach(
                values,
                place -> "defender " + (place + 1),
                writer.defenders().asArray("defenders"),
                other.defenders().size());
        addEach(
                values,
                place -> "barrier " + (place + 1),
                writer.barriers().asArray("barriers"),
                other.barriers().size());
        addEach(
                values,
                place -> "supply " + (place + 1),
                writer.supplies().list("supplies"),
                other.supplies().size());
        values.put("wave", Integer.toString(room.wave()));
        writer.rules().members().forEach(member -> add(values, member.key(), member.value()));
        return values;
    }

    /** A part that both rooms have is compared key by key. One that came or went takes one line. */
    private static void addEach(Map<String, String> values, IntFunction<String> nameAt, List<Json> parts, int shared) {
        for (int i = 0; i < parts.size(); i++) {
            String name = nameAt.apply(i);
            if (i < shared) {
                parts.get(i)
                        .asObject(name)
                        .members()
                        .forEach(member -> values.put(name + "'s " + member.key(), flat(member.value())));
            } else {
                values.put(name, flat(parts.get(i)));
            }
        }
    }

    private static void add(Map<String, String> values, String key, Json value) {
        if (value instanceof Json.Members object) {
            object.members().forEach(member -> add(values, key + "." + member.key(), member.value()));
        } else if (value instanceof Json.Items array
                && !array.items().isEmpty()
                && array.items().get(0) instanceof Json.Members) {
            IntStream.range(0, array.items().size())
                    .forEach(place ->
                            add(values, key + "." + (place + 1), array.items().get(place)));
        } else {
            values.put(key, flat(value));
        }
    }

    private static String flat(Json value) {
        if (value instanceof Json.Members object) {
            return object.members().stream()
                    .map(member -> member.key() + " " + flat(member.value()))
                    .collect(Collectors.joining(", "));
        } else if (value instanceof Json.Items array) {
            return array.items().stream().map(RoomDifferences::flat).collect(Collectors.joining(", ", "[", "]"));
        }
        return value.isNull() ? "none" : value.asText("a value");
    }
}
