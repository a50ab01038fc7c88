package dev.heathold.files.scenario;

import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonPrinter;
import dev.heathold.scenario.InvalidScenarioException;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.UnknownKey;
import dev.heathold.scenario.words.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Sorts an object's keys into settings and unknown ones. */
record KeyReader(Consumer<String> warn) {
    /** Reads those of some settings that an object has. {@code path} is what a refusal puts before their names. */
    static List<SettingValue<?>> settingsIn(Json.Members object, List<Setting<?>> settings, String path) {
        List<SettingValue<?>> values = new ArrayList<>();
        for (Setting<?> setting : settings) {
            object.find(setting.name()).ifPresent(value -> {
                String key = path + "." + setting.name();
                if (value instanceof Json.Items || value instanceof Json.Members || value.isNull()) {
                    throw value.mustBe(key, setting.range().describe());
                }
                values.add(value.checked(() -> setting.parse(value.asText(key), key)));
            });
        }
        return values;
    }

    List<UnknownKey> unknownIn(Json.Members object, String group, List<String> known) {
        List<UnknownKey> unknown = new ArrayList<>();
        for (Json.Member member : object.members()) {
            if (!known.contains(member.key())) {
                unknown.add(new UnknownKey(group, member.key(), JsonPrinter.oneLine(member.value())));
                if (!member.key().equals(ScenarioKeys.SCHEMA) && !Migration.isDisplaced(member.key())) {
                    warn.accept("line " + member.line() + ": unknown key " + SafeText.quoted(member.key())
                            + " has no effect. Did you mean \"" + Spelling.nearest(member.key(), known) + "\"?");
                }
            }
        }
        return unknown;
    }

    /** Builds a scenario, and gives a fault between its parts the line of the one to blame. */
    static Scenario build(Scenario.Builder builder, Json root) {
        try {
            return builder.build();
        } catch (InvalidScenarioException invalid) {
            Json value = root;
            for (String step : invalid.path().split("\\.", -1)) {
                if (value instanceof Json.Members object) {
                    value = object.find(step).orElse(object);
                } else if (value instanceof Json.Items array) {
                    value = array.items().get(Integer.parseInt(step));
                }
            }
            throw value.fault(String.valueOf(invalid.getMessage()));
        }
    }
}
