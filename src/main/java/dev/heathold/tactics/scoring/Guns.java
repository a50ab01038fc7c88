package dev.heathold.tactics.scoring;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.SightLines;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The weapons that a room is scored for: its team's, pooled, or with no team one default defender's. */
public record Guns(List<Settings> members) {
    /** Stands for "never", and keeps the arithmetic finite. */
    private static final double LONGEST_KILL = 1e6;

    public static Guns of(Scenario room) {
        List<Settings> armed = room.defenders().stream()
                .map(room::settingsOf)
                .filter(own -> own.get(Settings.DEFENDER_RANGE) > 0
                        && own.get(Settings.DEFENDER_VITAL).equals(room.get(Settings.DEFENDER_VITAL)))
                .toList();
        return new Guns(armed.isEmpty() ? List.of(room.settings()) : armed);
    }

    /** Returns a lone defender that stands, with the weapon of the member whose range is nearest the team's. */
    public Defender lone(Cell cell) {
        double range = range();
        Settings typical = Collections.min(
                members, Comparator.comparingDouble(own -> Math.abs(own.get(Settings.DEFENDER_RANGE) - range)));
        return new Defender(
                "", cell, Optional.empty(), List.of(), typical.valuesUnder("simulation.defender"), List.of());
    }

    double range() {
        double[] ranges = members.stream()
                .mapToDouble(own -> own.get(Settings.DEFENDER_RANGE))
                .toArray();
        // The mean of equal numbers may differ from them in the last bit.
        return Math.min(
                SightLines.MAX_RANGE,
                Arrays.stream(ranges).allMatch(range -> range == ranges[0])
                        ? ranges[0]
                        : Arrays.stream(ranges)
                                        .map(range -> Math.min(SightLines.MAX_RANGE, range))
                                        .sum()
                                / ranges.length);
    }

    double health() {
        return members.stream()
                .mapToDouble(own -> own.get(Settings.DEFENDER_HEALTH))
                .sum();
    }

    /** Returns the ticks from one kill to the next, when all fire without pause at zombies of some health. */
    double ticksToKill(int health) {
        double kills = 0;
        for (Settings own : members) {
            int magazine = own.get(Settings.DEFENDER_MAGAZINE);
            int reload = own.get(Settings.DEFENDER_RELOAD);
            double ticksPerShot = magazine == 0
                    ? reload
                    : reload + (double) Math.max(0, own.get(Settings.DEFENDER_REFILL) - reload) / magazine;
            double hits = Math.ceil((double) health / own.get(Settings.DEFENDER_DAMAGE));
            kills += own.get(Settings.DEFENDER_RANGE) < 1
                    ? 0
                    : own.get(Settings.DEFENDER_ACCURACY) / hits / ticksPerShot;
        }
        return Math.min(LONGEST_KILL, 1 / kills);
    }
}
