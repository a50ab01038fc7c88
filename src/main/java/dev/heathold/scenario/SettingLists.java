package dev.heathold.scenario;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** The lists of values that defenders, roles, kinds, groups and barriers keep. */
final class SettingLists {
    private SettingLists() {}

    /** Puts values in the order of the settings allowed, where the last for a setting wins. */
    static List<SettingValue<?>> tidy(List<SettingValue<?>> values, List<Setting<?>> allowed, String owner) {
        if (values.isEmpty()) {
            return List.of();
        }
        SettingValue<?>[] places = new SettingValue<?>[allowed.size()];
        for (SettingValue<?> value : values) {
            int index = allowed.indexOf(value.setting());
            if (index < 0) {
                throw new IllegalArgumentException(owner + " can't have its own " + value.setting());
            }
            places[index] = value;
        }
        return Stream.of(places).filter(Objects::nonNull).toList();
    }

    /** As {@link #tidy}, with the default for each setting that is left out. */
    static List<SettingValue<?>> whole(List<SettingValue<?>> values, List<Setting<?>> allowed, String owner) {
        Stream<SettingValue<?>> defaults = allowed.stream().map(Setting::atDefault);
        return tidy(Stream.concat(defaults, values.stream()).toList(), allowed, owner);
    }

    static List<SettingValue<?>> plus(List<SettingValue<?>> values, SettingValue<?> value) {
        return Stream.concat(values.stream(), Stream.of(value)).toList();
    }

    static List<SettingValue<?>> without(List<SettingValue<?>> values, Setting<?> setting) {
        return values.stream().filter(value -> value.setting() != setting).toList();
    }

    static <T> T get(List<SettingValue<?>> values, Setting<T> setting) {
        for (SettingValue<?> value : values) {
            if (value.setting() == setting) {
                return setting.valueOf(value.number());
            }
        }
        return setting.defaultValue();
    }
}
