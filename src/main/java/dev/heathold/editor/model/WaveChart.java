package dev.heathold.editor.model;

import dev.heathold.render.ZombieLook;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.ZombieKind;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a room's first waves bring.
 *
 * @param waves for each, from the first, a part for each kind that comes in it
 */
public record WaveChart(List<List<Part>> waves) {
    private static final int OF_ENDLESS = 20;
    private static final int MAX_WAVES = 40;

    /** The zombies of one kind in one wave. */
    public record Part(ZombieLook look, String kind, long count, int health) {}

    public static WaveChart of(Scenario room) {
        WavePlan plan = WavePlan.of(room);
        int set = room.get(Settings.WAVE_COUNT);
        int shown = Math.min(MAX_WAVES, set > 0 ? set : plan.lastWave().orElse(OF_ENDLESS));
        int team = (int) room.defenders().stream()
                .filter(defender -> !room.settingsOf(defender).get(Settings.DEFENDER_VITAL))
                .count();
        List<ZombieLook> looks = ZombieLook.ofKinds(room);
        List<ZombieKind> kinds = room.allKinds();
        List<List<Part>> waves = new ArrayList<>();
        for (int wave = 1; wave <= shown; wave++) {
            SortedMap<Integer, Part> parts = new TreeMap<>();
            for (WavePlan.Arrival arrival : plan.arrivals(wave, team)) {
                Part part = new Part(
                        looks.get(arrival.kind()), kinds.get(arrival.kind()).name(), arrival.count(), arrival.health());
                parts.merge(
                        arrival.kind(),
                        part,
                        (old, more) -> new Part(old.look, old.kind, old.count + more.count, old.health));
            }
            waves.add(List.copyOf(parts.values()));
        }
        return new WaveChart(waves);
    }

    /** Returns the zombies in the largest wave. */
    public long most() {
        return waves.stream()
                .mapToLong(parts -> parts.stream().mapToLong(Part::count).sum())
                .max()
                .orElse(0);
    }
}
