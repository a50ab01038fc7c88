package dev.heathold.bench;

import dev.heathold.grid.Cell;
import dev.heathold.heat.Scent;
import dev.heathold.scenario.Scenario;
import java.util.List;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A step of a scent that has spread over the whole map, with 200 monsters. */
public class Scenting {
    private static final int STEPS_PER_TICK = 4;

    /** One tick, which gives the scent at a monster. */
    static final class Tick implements Supplier<Double> {
        private final Scent scent;
        private final List<Cell> targets;
        private final List<Cell> monsters;

        Tick(Terrain terrain, int side) {
            Scenario room = terrain.room(side, 264);
            scent = new Scent(room.grid());
            targets = List.copyOf(room.entranceCells().subList(0, 64));
            monsters = List.copyOf(room.entranceCells().subList(64, 264));
            for (int tick = 0; tick < 40; tick++) {
                scent.advance(targets, monsters);
            }
        }

        @Override
        public Double get() {
            scent.advance(targets, monsters);
            return scent.at(monsters.get(0));
        }
    }

    /** A scent on one map. */
    @State(Scope.Benchmark)
    public abstract static class Warm {
        @Param
        public Terrain terrain;

        Supplier<?> ours;

        abstract int side();

        @Setup
        public void warmUp() {
            ours = new Tick(terrain, side());
        }
    }

    /** 256². */
    public static class Small extends Warm {
        @Override
        int side() {
            return 256;
        }
    }

    /** 1024². */
    public static class Large extends Warm {
        @Override
        int side() {
            return 1024;
        }
    }

    @Benchmark
    @OperationsPerInvocation(STEPS_PER_TICK)
    public Object heathold256(Small map) {
        return map.ours.get();
    }

    @Benchmark
    @OperationsPerInvocation(STEPS_PER_TICK)
    public Object heathold1024(Large map) {
        return map.ours.get();
    }
}
