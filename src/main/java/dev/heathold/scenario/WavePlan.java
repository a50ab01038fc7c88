package dev.heathold.scenario;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What each of a scenario's waves brings, before any die is cast. It is immutable. */
public final class WavePlan {
    /** Added before rounding down, so that a product that should be whole is. */
    private static final double NUDGE = 1e-9;

    private static final double MAX_HEALTH = 2e9;

    /**
     * One group's part of one wave.
     *
     * @param kind its place in {@link Scenario#allKinds}
     * @param count how many come, from 1
     * @param health the health of each
     * @param entrance the one that the group names, from 0 in the scenario's order
     */
    public record Arrival(int kind, long count, int health, OptionalInt entrance) {}

    private record Line(
            int kind, int health, double count, double growth, int from, int until, int every, OptionalInt entrance) {}

    private final List<Line> lines = new ArrayList<>();
    private final int toughen;
    private final double harden;
    private final double perDefender;

    private WavePlan(Scenario scenario) {
        toughen = scenario.get(Settings.WAVE_TOUGHEN);
        harden = scenario.get(Settings.WAVE_HARDEN);
        perDefender = scenario.get(Settings.WAVE_PER_DEFENDER);
        List<ZombieKind> kinds = scenario.allKinds();
        List<String> kindNames = kinds.stream().map(ZombieKind::name).toList();
        List<String> entranceNames =
                scenario.entrances().stream().map(Entrance::name).toList();
        for (WaveGroup group : groupsOf(scenario)) {
            int kind = kindNames.indexOf(group.kind());
            lines.add(new Line(
                    kind,
                    scenario.settingsOf(kinds.get(kind)).get(Settings.ZOMBIE_HEALTH),
                    group.get(WaveGroup.COUNT),
                    group.get(WaveGroup.GROWTH),
                    group.get(WaveGroup.FROM_WAVE),
                    group.get(WaveGroup.UNTIL_WAVE),
                    group.get(WaveGroup.EVERY_WAVES),
                    group.entrance().isEmpty()
                            ? OptionalInt.empty()
                            : OptionalInt.of(entranceNames.indexOf(group.entrance()))));
        }
    }

    /** Returns a scenario's groups, or the one that its {@code first} and {@code growth} amount to. */
    public static List<WaveGroup> groupsOf(Scenario scenario) {
        return scenario.groups().isEmpty()
                ? List.of(WaveGroup.of(
                        "", WaveGroup.COUNT.is((double) scenario.get(Settings.WAVE_FIRST)), WaveGroup.GROWTH.is((double)
                                scenario.get(Settings.WAVE_GROWTH))))
                : scenario.groups();
    }

    /** Returns a scenario's plan. */
    public static WavePlan of(Scenario scenario) {
        return new WavePlan(scenario);
    }

    /**
     * Returns what a wave brings, in the order of the groups.
     *
     * @param wave from 1
     * @param defenders how many start, vital ones aside
     */
    public List<Arrival> arrivals(int wave, int defenders) {
        List<Arrival> arrivals = new ArrayList<>(lines.size());
        for (Line line : lines) {
            boolean due = wave >= line.from
                    && (line.until == 0 || wave <= line.until)
                    && (wave - line.from) % line.every == 0;
            int times = (wave - line.from) / line.every;
            double count = (line.count + line.growth * times) * (1 + perDefender * Math.max(0, defenders - 1));
            if (due && count > 0) {
                int toughened = toughen == 0 ? 0 : (wave - 1) / toughen;
                double health =
                        (double) line.health + toughened + Math.floor(line.health * harden * (wave - 1) + NUDGE);
                arrivals.add(new Arrival(
                        line.kind,
                        Math.max(1, (long) (count + NUDGE)),
                        (int) Math.min(MAX_HEALTH, health),
                        line.entrance));
            }
        }
        return arrivals;
    }

    /** Returns the last wave that any group comes in, if they all end. */
    public OptionalInt lastWave() {
        return lines.stream().anyMatch(line -> line.until == 0)
                ? OptionalInt.empty()
                : lines.stream().mapToInt(Line::until).max();
    }

    /** Returns the kinds that some group brings by a wave, by their places in {@link Scenario#allKinds}. */
    public IntStream kindsBy(int wave) {
        return lines.stream().filter(line -> line.from <= wave).mapToInt(Line::kind);
    }
}
