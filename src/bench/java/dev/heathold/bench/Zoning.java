package dev.heathold.bench;

import dev.heathold.analysis.Zones;
import dev.heathold.scenario.Scenario;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Cutting a map into zones and chokepoints, and how that grows with the map. */
@State(Scope.Benchmark)
public class Zoning {
    @Param
    public Terrain terrain;

    private Scenario small;
    private Scenario large;

    @Setup
    public void build() {
        small = terrain.room(128, 8);
        large = terrain.room(1024, 8);
    }

    @Benchmark
    public Zones side128() {
        return Zones.of(small);
    }

    @Benchmark
    public Zones side1024() {
        return Zones.of(large);
    }
}
