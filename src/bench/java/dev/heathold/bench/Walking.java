package dev.heathold.bench;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Distance;
import dev.heathold.grid.Field;
import dev.heathold.scenario.Scenario;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import squidpony.squidai.DijkstraMap;
import squidpony.squidgrid.Measurement;
import squidpony.squidmath.Coord;

/** Walking distance from 8 sources on 1024². Ours allocates its result each time, while the peer reuses its own. */
@State(Scope.Benchmark)
public class Walking {
    private static final int SIDE = 1024;

    @Param
    public Terrain terrain;

    private Scenario room;
    private DijkstraMap peer;

    @Setup
    public void checkThatBothAgree() {
        room = terrain.room(SIDE, 8);
        Coord.expandPoolTo(SIDE, SIDE);
        peer = new DijkstraMap(Terrain.columnsOf(room.grid()), Measurement.EUCLIDEAN);
        peer.setBlockingRequirement(1);
        double[][] theirs = squidLib();
        Field ours = heathold();
        for (int cell = 0; cell < SIDE * SIDE; cell++) {
            double their = theirs[cell % SIDE][cell / SIDE];
            double our = ours.get(cell % SIDE, cell / SIDE);
            if (their >= DijkstraMap.FLOOR ? !Double.isNaN(our) : !(Math.abs(their - our) < 1e-6)) {
                throw new IllegalStateException(
                        "At " + new Cell(cell % SIDE, cell / SIDE) + ": " + our + " and " + their);
            }
        }
    }

    @Benchmark
    public Field heathold() {
        return Distance.from(room.grid(), room.entranceCells());
    }

    @Benchmark
    public double[][] squidLib() {
        peer.reset();
        room.entranceCells().forEach(cell -> peer.setGoal(cell.x(), cell.y()));
        peer.scan(null, null);
        return peer.gradientMap;
    }
}
