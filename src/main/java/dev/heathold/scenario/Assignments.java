package dev.heathold.scenario;

import dev.heathold.scenario.words.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Changes a scenario's values by their keys, as {@code --set} does. */
final class Assignments {
    private static final String GROUPS = "simulation.waves.groups";

    private Settings settings;
    private final List<ZombieKind> kinds;
    private final List<Role> roles;
    private final List<WaveGroup> groups;
    private final List<Barrier> barriers;
    private final List<Entrance> entrances;

    private Assignments(Scenario scenario) {
        settings = scenario.settings();
        kinds = new ArrayList<>(scenario.kinds());
        roles = new ArrayList<>(scenario.roles());
        groups = new ArrayList<>(scenario.groups());
        barriers = new ArrayList<>(scenario.barriers());
        entrances = new ArrayList<>(scenario.entrances());
    }

    static Scenario apply(Scenario scenario, List<Map.Entry<String, String>> changes) {
        Assignments parts = new Assignments(scenario);
        changes.forEach(change -> parts.assign(change.getKey(), change.getValue()));
        return scenario.toBuilder()
                .settings(parts.settings)
                .kinds(parts.kinds)
                .roles(parts.roles)
                .groups(parts.groups)
                .barriers(parts.barriers)
                .entrances(parts.entrances)
                .build();
    }

    private void assign(String key, String typed) {
        Optional<Setting<?>> setting = Settings.find(key);
        if (setting.isPresent()) {
            settings = settings.with(List.of(setting.get().parse(typed)));
            return;
        }
        String section = key.startsWith(GROUPS + ".") ? GROUPS : key.substring(0, Math.max(0, key.indexOf('.')));
        if (key.lastIndexOf('.') <= section.length()) {
            throw unknownSetting(key);
        }
        PartKey part = new PartKey(key, key.substring(section.length() + 1, key.lastIndexOf('.')), typed);
        switch (section) {
            case "kinds" -> part.change("kind", kinds, ZombieKind::name, ZombieKind.SETTINGS, ZombieKind::with);
            case "roles" -> part.change("role", roles, Role::name, Role.SETTINGS, Role::with);
            case "barriers" -> part.change("barrier", barriers, Barrier::name, Barrier.SETTINGS, Barrier::with);
            case "entrances" -> {
                if (key.endsWith(".opensWith")) {
                    int index = part.placeAmong(
                            "entrance", entrances.stream().map(Entrance::name).toList());
                    entrances.set(index, entrances.get(index).openingWith(typed));
                } else {
                    part.change("entrance", entrances, Entrance::name, Entrance.SETTINGS, Entrance::with);
                }
            }
            case GROUPS -> part.change("group", groups, group -> "", WaveGroup.SETTINGS, WaveGroup::with);
            default -> throw unknownSetting(key);
        }
    }

    private static IllegalArgumentException unknownSetting(String key) {
        List<String> keys = Settings.all().stream().map(Setting::key).toList();
        String meant = keys.stream()
                .filter(known -> known.endsWith("." + key))
                .findFirst()
                .orElseGet(() -> Spelling.nearest(key, keys));
        return new IllegalArgumentException("there is no setting \"" + key + "\". Did you mean " + meant + "?");
    }

    /** The key of one part's value. The part goes by its name, or by its place from 0. */
    private record PartKey(String key, String owner, String typed) {
        <P> void change(
                String what,
                List<P> parts,
                Function<P, String> nameOf,
                List<Setting<?>> allowed,
                BiFunction<P, SettingValue<?>, P> with) {
            int place = placeAmong(what, parts.stream().map(nameOf).toList());
            List<String> names = allowed.stream().map(Setting::name).toList();
            String name = key.substring(key.lastIndexOf('.') + 1);
            Setting<?> setting = allowed.get(RuleChecks.placeOf(name, what + "'s key", names, key));
            parts.set(place, with.apply(parts.get(place), setting.parse(typed, key)));
        }

        private int placeAmong(String what, List<String> names) {
            if (names.contains(owner) || !owner.matches("\\d{1,9}")) {
                return RuleChecks.placeOf(owner, what, names, key);
            } else if (Integer.parseInt(owner) >= names.size()) {
                throw new IllegalArgumentException(
                        "there is no " + what + " " + owner + ". They count from 0, and there are " + names.size());
            }
            return Integer.parseInt(owner);
        }
    }
}
