package dev.heathold.scenario;

import java.util.stream.Stream;

/** Which version of the file a scenario needs. One that uses nothing new stays readable by an older Heathold. */
final class Versions {
    private Versions() {}

    static int neededBy(Scenario scenario) {
        Stream<SettingValue<?>> changed = Settings.all().stream()
                .<SettingValue<?>>map(scenario.settings()::valueOf)
                .filter(value -> !value.equals(value.setting().atDefault()));
        boolean isNew = !scenario.barriers().isEmpty()
                || !scenario.labels().isEmpty()
                || scenario.entrances().stream()
                        .anyMatch(entrance -> Letters.stated(entrance).isPresent())
                || !scenario.kinds().isEmpty()
                || !scenario.roles().isEmpty()
                || !scenario.groups().isEmpty()
                || scenario.unknownKeys().stream().anyMatch(key -> key.group().equals("scale"))
                || changed.anyMatch(value -> value.since() > 1)
                || scenario.entrances().stream().anyMatch(entrance -> entrance.isShut() || entrance.fromWave() > 1)
                || scenario.defenders().stream()
                        .flatMap(defender -> defender.overrides().stream())
                        .anyMatch(value -> value.since() > 1 || value.setting() == Settings.TACTIC);
        return isNew ? 2 : 1;
    }
}
