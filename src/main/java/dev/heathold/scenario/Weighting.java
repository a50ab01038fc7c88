package dev.heathold.scenario;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Where a scenario's weights came from, and so whether they can be trusted under its rules. */
public enum Weighting {

    /** They were never fitted to these rules or any others. */
    GENERAL,
    /** They were fitted to the rules as they are. */
    CALIBRATED,
    /** They were fitted to rules that have changed since. */
    STALE;

    /** Finds out for a scenario. */
    public static Weighting of(Scenario scenario) {
        int fittedTo = scenario.get(Settings.CALIBRATED_FOR);
        return fittedTo == 0 ? GENERAL : fittedTo == digestOfRules(scenario) ? CALIBRATED : STALE;
    }

    /** Returns a scenario with the default weights. */
    public static Scenario recommended(Scenario scenario) {
        return scenario.toBuilder()
                .settings(scenario.settings()
                        .with(Settings.DEFAULTS.valuesUnder("scoring.weights"))
                        .with(Settings.CALIBRATED_FOR, 0))
                .build();
    }

    /** Returns a scenario with some weights, marked as fitted to its rules. */
    public static Scenario calibrated(Scenario scenario, Map<Criterion, Double> weights) {
        Settings settings = scenario.settings().with(Settings.CALIBRATED_FOR, digestOfRules(scenario));
        for (Criterion criterion : Criterion.values()) {
            settings = settings.with(Settings.weightOf(criterion), weights.getOrDefault(criterion, 0.0));
        }
        return scenario.toBuilder().settings(settings).build();
    }

    /** Returns whether weights fitted to one scenario's rules are fitted to another's too. */
    public static boolean haveSameRules(Scenario first, Scenario second) {
        return digestOfRules(first) == digestOfRules(second);
    }

    /** Values at their defaults are left out, so that a setting added later changes no saved digest. */
    private static int digestOfRules(Scenario scenario) {
        // A lone defender is measured standing, in an endless siege.
        List<Setting<?>> unused = List.of(Settings.TACTIC, Settings.WAVE_COUNT, Settings.MAX_TICKS);
        StringBuilder rules = new StringBuilder();
        spell(
                scenario.settings().valuesUnder("simulation").stream()
                        .filter(value -> !unused.contains(value.setting())),
                rules);
        for (WaveGroup group : scenario.groups()) {
            spell(group.values().stream(), rules.append('|'));
            scenario.kinds().stream()
                    .filter(kind -> kind.name().equals(group.kind()))
                    .flatMap(kind -> kind.overrides().stream())
                    .forEach(value -> spell(value, rules));
        }
        // The order of a JSON object's keys means nothing.
        scenario.roles().stream()
                .sorted(Comparator.comparing(Role::name))
                .flatMap(role -> role.overrides().stream())
                .filter(value -> !unused.contains(value.setting()))
                .forEach(value -> spell(value, rules));
        return 1 + Math.floorMod(rules.toString().hashCode(), 999_999_999);
    }

    private static void spell(Stream<SettingValue<?>> values, StringBuilder rules) {
        values.filter(value -> !value.equals(value.setting().atDefault())).forEach(value -> spell(value, rules));
    }

    private static void spell(SettingValue<?> value, StringBuilder rules) {
        rules.append(value.setting().key()).append(Double.doubleToLongBits(value.number()));
    }
}
