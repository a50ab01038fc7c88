package dev.heathold.scenario;

import dev.heathold.scenario.parts.Part;
import dev.heathold.scenario.words.Spelling;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Changes a scenario's values by their keys, as {@code --set} does. The whole is checked only once all are made. */
final class Assignments {
    private Assignments() {}

    static Scenario apply(Scenario scenario, List<Map.Entry<String, String>> changes) {
        Settings settings = scenario.settings();
        Map<Part<?>, List<Map.Entry<String, String>>> ofParts = new LinkedHashMap<>();
        for (Map.Entry<String, String> change : changes) {
            Optional<Setting<?>> setting = Settings.find(change.getKey());
            if (setting.isPresent()) {
                settings = settings.with(List.of(setting.get().parse(change.getValue())));
            } else {
                ofParts.computeIfAbsent(
                                Part.ofKey(change.getKey()).orElseThrow(() -> unknownSetting(change.getKey())),
                                part -> new ArrayList<>())
                        .add(change);
            }
        }
        Scenario.Builder builder = scenario.toBuilder().settings(settings);
        ofParts.forEach((part, some) -> assign(part, some, scenario, builder));
        return builder.build();
    }

    private static <P> void assign(
            Part<P> part, List<Map.Entry<String, String>> changes, Scenario scenario, Scenario.Builder builder) {
        List<P> parts = new ArrayList<>(part.listIn().apply(scenario));
        for (Map.Entry<String, String> change : changes) {
            String key = change.getKey();
            String name = key.substring(key.lastIndexOf('.') + 1);
            int index = indexOf(
                    key.substring(part.section().length() + 1, key.lastIndexOf('.')),
                    part.noun(),
                    part.namesIn(scenario),
                    key);
            if (parts.get(index) instanceof Entrance entrance && name.equals("opensWith")) {
                @SuppressWarnings("unchecked") // P is Entrance.
                P opened = (P) entrance.openingWith(change.getValue());
                parts.set(index, opened);
            } else {
                Setting<?> setting = part.settings()
                        .get(RuleChecks.placeOf(
                                name,
                                part.noun() + "'s key",
                                part.settings().stream().map(Setting::name).toList(),
                                key));
                parts.set(index, part.with().apply(parts.get(index), setting.parse(change.getValue(), key)));
            }
        }
        var unused = part.replace().apply(builder, parts);
    }

    /** A part goes by its name, or by its index from 0. */
    private static int indexOf(String owner, String noun, List<String> names, String key) {
        if (names.contains(owner) || !owner.matches("\\d{1,9}")) {
            return RuleChecks.placeOf(owner, noun, names, key);
        } else if (Integer.parseInt(owner) >= names.size()) {
            throw new IllegalArgumentException(
                    "there is no " + noun + " " + owner + ". They count from 0, and there are " + names.size());
        }
        return Integer.parseInt(owner);
    }

    private static IllegalArgumentException unknownSetting(String key) {
        List<String> keys = Settings.all().stream().map(Setting::key).toList();
        String meant = keys.stream()
                .filter(known -> known.endsWith("." + key))
                .findFirst()
                .orElseGet(() -> Spelling.nearest(key, keys));
        return new IllegalArgumentException("there is no setting \"" + key + "\". Did you mean " + meant + "?");
    }
}
