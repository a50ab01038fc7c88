package dev.heathold.bench;

import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Result;
import dev.heathold.sim.Siege;
import dev.heathold.tactics.Scores;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** How time grows with the entrances of a 256² map, and with the zombies of a 600-tick siege on it. */
@State(Scope.Benchmark)
public class Growth {
    @Param
    public Terrain terrain;

    private Scenario few;
    private Scenario many;
    private Scenario siege;

    @Setup
    public void build() {
        few = terrain.room(256, 8);
        many = terrain.room(256, 80);
        siege = many.withDefenders(List.of(
                        Defender.standingOn(Scores.of(many).ranking(1).get(0).cell())))
                .with(Settings.DEFENDER_HEALTH, 1_000_000)
                .with(Settings.ZOMBIE_HEALTH, 1000)
                .with(Settings.WAVE_COUNT, 1)
                .with(Settings.MAX_TICKS, 600);
    }

    @Benchmark
    public Scores entrances8() {
        return Scores.of(few);
    }

    @Benchmark
    public Scores entrances80() {
        return Scores.of(many);
    }

    @Benchmark
    public Result zombies300() {
        return new Siege(siege.with(Settings.WAVE_FIRST, 300), 1).finish();
    }

    @Benchmark
    public Result zombies3000() {
        return new Siege(siege.with(Settings.WAVE_FIRST, 3000), 1).finish();
    }
}
