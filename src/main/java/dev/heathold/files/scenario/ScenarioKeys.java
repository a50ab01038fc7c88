package dev.heathold.files.scenario;

import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.ZombieKind;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The keys of the scenario file, in the order in which they are saved. */
final class ScenarioKeys {
    static final String SCHEMA = "$schema";
    static final String WITHIN = "scoring.within";
    static final String GROUPS = "simulation.waves.groups";

    static final List<String> SETTING_GROUPS = List.of("scale", "models", "scoring", "simulation");
    static final List<String> TOP = List.of(
            "version",
            "name",
            "description",
            "map",
            "start",
            "outside",
            "wave",
            "entrances",
            "barriers",
            "supplies",
            "defenders",
            "labels",
            "kinds",
            "roles",
            "scale",
            "models",
            "scoring",
            "simulation",
            "source");
    static final List<String> ENTRANCE =
            keys(List.of("name", "letter", "cells", "strength", "opensWith"), Entrance.SETTINGS);
    static final List<String> DEFENDER = keys(List.of("name", "at", "role", "route"), Role.SETTINGS);
    static final List<String> WAYPOINT = List.of("to", "wait");
    static final List<String> LABEL = List.of("name", "at", "note");
    static final List<String> SOURCE = List.of("format", "origin", "cellSize", "link");
    static final List<String> LINK =
            List.of("file", "picks", "digest", "entrances", "barriers", "supplies", "snapshot");
    static final List<String> BARRIER = keys(List.of("name", "cells"), Barrier.SETTINGS);
    static final List<String> SUPPLY = keys(List.of("name", "at"), Supply.SETTINGS);
    static final List<String> GROUP = keys(List.of("kind", "entrance"), WaveGroup.SETTINGS);
    static final List<String> KIND = keys(List.of(), ZombieKind.SETTINGS);
    static final List<String> ROLE = keys(List.of(), Role.SETTINGS);

    private ScenarioKeys() {}

    private static List<String> keys(List<String> own, List<Setting<?>> settings) {
        return Stream.concat(own.stream(), settings.stream().map(Setting::name)).toList();
    }

    /** Returns every key directly in a group of settings. */
    static List<String> namesIn(String group) {
        String start = group + ".";
        Set<String> names = new LinkedHashSet<>();
        for (Setting<?> setting : Settings.all()) {
            if (setting.key().startsWith(start)) {
                names.add(setting.key().substring(start.length()).split("\\.", -1)[0]);
            }
        }
        if (WITHIN.equals(start + "within")) {
            names.add("within");
        } else if (GROUPS.equals(start + "groups")) {
            names.add("groups");
        }
        return List.copyOf(names);
    }

    /** Returns the keys in a group that are groups themselves. */
    static List<String> groupsIn(String group) {
        return namesIn(group).stream()
                .filter(name -> !Settings.inGroup(group + "." + name).isEmpty())
                .toList();
    }
}
