package dev.heathold.editor.rules;

import dev.heathold.render.Axis;
import dev.heathold.render.Colours;
import dev.heathold.render.Marks;
import dev.heathold.render.Plot;
import dev.heathold.render.ZombieLook;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.ZombieKind;
import dev.heathold.tactics.Lineup;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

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
        int team = Lineup.fightersOf(room).size();
        List<ZombieLook> looks = ZombieLook.ofKinds(room);
        List<ZombieKind> kinds = room.allKinds();
        return new WaveChart(IntStream.rangeClosed(
                        1, Math.min(MAX_WAVES, set > 0 ? set : plan.lastWave().orElse(OF_ENDLESS)))
                .mapToObj(wave -> {
                    SortedMap<Integer, Part> parts = new TreeMap<>();
                    for (WavePlan.Arrival arrival : plan.arrivals(wave, team)) {
                        parts.merge(
                                arrival.kind(),
                                new Part(
                                        looks.get(arrival.kind()),
                                        kinds.get(arrival.kind()).name(),
                                        arrival.count(),
                                        arrival.health()),
                                (old, more) -> new Part(old.look, old.kind, old.count + more.count, old.health));
                    }
                    return List.copyOf(parts.values());
                })
                .toList());
    }

    /** Returns the zombies in the largest wave. */
    public long most() {
        return waves.stream()
                .mapToLong(parts -> parts.stream().mapToLong(Part::count).sum())
                .max()
                .orElse(0);
    }

    /** Returns a bar for each wave, stacked by kind. Its first spots are the waves' whole columns, and one of those is lit. */
    public Plot plot(int lit) {
        Axis up = Axis.covering("", "", DoubleStream.of(0, (double) most()));
        List<Plot.Mark> marks = new ArrayList<>(IntStream.range(0, waves.size())
                .mapToObj(wave -> Marks.box(wave + 0.5, 0, wave + 1.5, up.high(), wave == lit ? 0x388B93A1 : 0, ""))
                .toList());
        for (int wave = 0; wave < waves.size(); wave++) {
            double below = 0;
            // A pale kind needs an edge on a light page.
            marks.add(Marks.box(
                    wave + 0.52,
                    0,
                    wave + 1.48,
                    waves.get(wave).stream().mapToLong(Part::count).sum() + up.high() / 60,
                    Colours.INK,
                    ""));
            for (Part part : waves.get(wave)) {
                marks.add(Marks.box(wave + 0.6, below, wave + 1.4, below + part.count, part.look.colour(), ""));
                below += part.count;
            }
        }
        return new Plot(Axis.ofWaves(waves.size()), up, marks);
    }
}
