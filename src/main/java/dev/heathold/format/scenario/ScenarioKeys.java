package dev.heathold.format.scenario;

import dev.heathold.format.json.Json;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Letters;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** The keys of one version of the scenario file, in the order in which they are saved. */
record ScenarioKeys(int version) {
    static final ScenarioKeys FIRST = new ScenarioKeys(1);
    static final ScenarioKeys LATEST = new ScenarioKeys(2);

    static final String SCHEMA = "$schema";
    static final String WITHIN = "scoring.within";
    static final String GROUPS = "simulation.waves.groups";
    static final List<String> WAYPOINT = List.of("to", "wait");
    static final List<String> LABEL = List.of("name", "at", "note");
    static final List<String> UNLINKED_SOURCE = List.of("format", "origin", "cellSize");

    /** Version 2 brought the link. It alone doesn't raise a file's version, since an older reader loses no result by it. */
    static final List<String> SOURCE = keys(UNLINKED_SOURCE, "link");

    static final List<String> LINK = List.of("file", "picks", "digest", "entrances", "barriers");
    static final List<String> BARRIER = keys(List.of("name", "cells"), Barrier.SETTINGS);
    static final List<String> GROUP = keys(List.of("kind", "entrance"), WaveGroup.SETTINGS);
    static final List<String> KIND = keys(List.of(), ZombieKind.SETTINGS);
    static final List<String> ROLE = keys(List.of(), Role.SETTINGS);

    private static List<String> keys(List<String> own, String more) {
        return Stream.concat(own.stream(), Stream.of(more)).toList();
    }

    private static List<String> keys(List<String> own, List<Setting<?>> settings) {
        return Stream.concat(own.stream(), settings.stream().map(Setting::name)).toList();
    }

    /** Returns the version that a file states, or else the earliest that has all its keys. */
    static ScenarioKeys of(Json.Members root) {
        return root.find("version").map(ScenarioKeys::stated).orElseGet(() -> usesLaterKeys(root) ? LATEST : FIRST);
    }

    private static ScenarioKeys stated(Json value) {
        int version = value.asWhole("version");
        if (version > LATEST.version) {
            throw value.fault("the file is version " + version + ", but this Heathold reads up to version "
                    + LATEST.version + ". Use a newer Heathold");
        } else if (version < 1) {
            throw value.mustBe("version", "from 1 to " + LATEST.version);
        }
        return new ScenarioKeys(version);
    }

    private static boolean usesLaterKeys(Json.Members root) {
        return hasLater(root, ScenarioKeys::top)
                || anyHasLater(root, "entrances", ScenarioKeys::entrance)
                || anyHasLater(root, "defenders", ScenarioKeys::defender)
                || FIRST.settingGroups().stream().anyMatch(group -> groupHasLater(root, group, group));
    }

    private static boolean anyHasLater(Json.Members root, String list, Function<ScenarioKeys, List<String>> keysOf) {
        return root.find(list).orElse(root) instanceof Json.Items array
                && array.items().stream().anyMatch(item -> hasLater(item, keysOf));
    }

    private static boolean groupHasLater(Json.Members parent, String name, String group) {
        return parent.find(name).orElseGet(Json::none) instanceof Json.Members object
                && (hasLater(object, keys -> keys.namesIn(group))
                        || FIRST.groupsIn(group).stream()
                                .anyMatch(inner -> groupHasLater(object, inner, group + "." + inner)));
    }

    private static boolean hasLater(Json value, Function<ScenarioKeys, List<String>> keysOf) {
        List<String> first = keysOf.apply(FIRST);
        List<String> latest = keysOf.apply(LATEST);
        return value instanceof Json.Members object
                && object.members().stream()
                        .anyMatch(member -> !first.contains(member.key()) && latest.contains(member.key()));
    }

    List<String> settingGroups() {
        return version == 1
                ? List.of("models", "scoring", "simulation")
                : List.of("scale", "models", "scoring", "simulation");
    }

    List<String> top() {
        List<String> keys =
                new ArrayList<>(List.of("version", "name", "description", "map", "entrances", "defenders", "source"));
        keys.addAll(version == 1 ? List.of() : List.of("barriers", "labels", "kinds", "roles"));
        keys.addAll(settingGroups());
        return keys;
    }

    List<String> entrance() {
        return keys(
                version == 1 ? List.of("name", "cells", "strength") : List.of("name", Letters.KEY, "cells", "strength"),
                known(Entrance.SETTINGS));
    }

    List<String> defender() {
        return keys(
                version == 1 ? List.of("name", "at", "route") : List.of("name", "at", "role", "route"), ofDefender());
    }

    List<Setting<?>> ofDefender() {
        return version == 1 ? known(Settings.inGroup(Settings.DEFENDER_RANGE.group())) : Role.SETTINGS;
    }

    /** Returns those of some settings that this version has. */
    List<Setting<?>> known(List<Setting<?>> settings) {
        return settings.stream().filter(setting -> setting.since() <= version).toList();
    }

    /** Returns every key directly in a group of settings. */
    List<String> namesIn(String group) {
        String start = group + ".";
        Set<String> names = new LinkedHashSet<>();
        for (Setting<?> setting : Settings.all()) {
            if (setting.since() <= version && setting.key().startsWith(start)) {
                names.add(setting.key().substring(start.length()).split("\\.", -1)[0]);
            }
        }
        if (WITHIN.equals(start + "within")) {
            names.add("within");
        } else if (version > 1 && GROUPS.equals(start + "groups")) {
            names.add("groups");
        }
        return List.copyOf(names);
    }

    /** Returns the keys in a group that are groups themselves. */
    List<String> groupsIn(String group) {
        return namesIn(group).stream()
                .filter(name -> !Settings.inGroup(group + "." + name).isEmpty())
                .toList();
    }
}
