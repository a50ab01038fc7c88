package dev.heathold.scenario;

import java.util.List;

/**
 * Zombies of one kind that come in some of the waves.
 *
 * @param kind a kind's name; {@code zombie}, or empty, for those of no kind
 * @param entrance the name of the one entrance that they use, or empty for any
 * @param values one for each of {@link #SETTINGS}. One that is left out gets its default
 * @param unknownKeys what a file held beside these
 */
public record WaveGroup(String kind, String entrance, List<SettingValue<?>> values, List<UnknownKey> unknownKeys) {
    private static final Declarations DECLARE = Declarations.ofPart();

    public static final Setting<Double> COUNT =
            DECLARE.number("simulation.waves.groups.count", 1, 0, 100_000, "Zombies the first time that it comes.");
    public static final Setting<Double> GROWTH = DECLARE.number(
            "simulation.waves.groups.growth", 0, 0, 10_000, "Zombies added each time that it comes again.");
    public static final Setting<Integer> FROM_WAVE =
            DECLARE.whole("simulation.waves.groups.fromWave", 1, 1, 1_000_000, "The first wave that it comes in.");
    public static final Setting<Integer> UNTIL_WAVE = DECLARE.whole(
            "simulation.waves.groups.untilWave", 0, 0, 1_000_000, "The last wave that it may come in. 0 is no end.");
    public static final Setting<Integer> EVERY_WAVES = DECLARE.whole(
            "simulation.waves.groups.everyWaves", 1, 1, 1_000_000, "Waves from one time that it comes to the next.");

    /** What each group has a value for. */
    public static final List<Setting<?>> SETTINGS = DECLARE.all();

    /** Refuses a group that ends before it begins. */
    public WaveGroup {
        kind = kind.isEmpty() ? ZombieKind.PLAIN.name() : kind;
        values = SettingLists.whole(values, SETTINGS, "a group");
        unknownKeys = List.copyOf(unknownKeys);
        int from = SettingLists.get(values, FROM_WAVE);
        int until = SettingLists.get(values, UNTIL_WAVE);
        if (until != 0 && until < from) {
            throw new IllegalArgumentException("a group's untilWave, " + until + ", is before its fromWave, " + from
                    + ", so it never comes. Raise it, or use 0 for no end");
        }
    }

    /** Makes a group that uses any entrance, as in {@code WaveGroup.of("runner", WaveGroup.COUNT.is(4.0))}. */
    public static WaveGroup of(String kind, SettingValue<?>... values) {
        return new WaveGroup(kind, "", List.of(values), List.of());
    }

    /** Returns its value for one of its {@link #SETTINGS}. */
    public <T> T get(Setting<T> setting) {
        return SettingLists.get(values, setting);
    }

    /** Returns a copy with another value for one of its {@link #SETTINGS}. */
    public WaveGroup with(SettingValue<?> value) {
        return new WaveGroup(kind, entrance, SettingLists.plus(values, value), unknownKeys);
    }

    /** Returns a copy of another kind. */
    public WaveGroup withKind(String name) {
        return new WaveGroup(name, entrance, values, unknownKeys);
    }

    /** Returns a copy that uses one entrance, or any if the name is empty. */
    public WaveGroup withEntrance(String name) {
        return new WaveGroup(kind, name, values, unknownKeys);
    }
}
