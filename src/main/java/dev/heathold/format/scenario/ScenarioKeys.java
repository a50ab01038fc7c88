package dev.heathold.format.scenario;

import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.List;
import java.util.stream.Stream;

/** The keys of a scenario file, in the order in which they are saved. */
final class ScenarioKeys {
    static final int VERSION = 1;
    static final String SCHEMA = "$schema";

    static final List<String> SETTING_GROUPS = List.of("models", "scoring", "simulation");
    static final List<String> TOP = Stream.concat(
                    Stream.of("version", "name", "description", "map", "entrances", "defenders", "source"),
                    SETTING_GROUPS.stream())
            .toList();
    static final List<String> ENTRANCE = List.of("name", "cells", "strength");
    static final List<String> DEFENDER = Stream.concat(
                    Stream.of("name", "at", "route"), namesIn(Settings.DEFENDER_RANGE.group()).stream())
            .toList();
    static final List<String> WAYPOINT = List.of("to", "wait");
    static final List<String> SOURCE = List.of("format", "origin", "cellSize");

    private ScenarioKeys() {}

    /** Returns every key directly in a group of settings. */
    static List<String> namesIn(String group) {
        Stream<String> declared = Settings.all().stream()
                .map(Setting::key)
                .filter(key -> key.startsWith(group + "."))
                .map(key -> key.substring(group.length() + 1).split("\\.", -1)[0]);
        return Stream.concat(declared, Stream.of("within").filter(key -> group.equals("scoring")))
                .distinct()
                .toList();
    }

    /** Returns the keys in a group that are groups themselves. */
    static List<String> groupsIn(String group) {
        return namesIn(group).stream()
                .filter(name -> !Settings.inGroup(group + "." + name).isEmpty())
                .toList();
    }
}
