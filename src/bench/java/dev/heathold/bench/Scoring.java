package dev.heathold.bench;

import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.tactics.Scores;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import squidpony.squidgrid.FOV;
import squidpony.squidgrid.Radius;

/** Every cell of 256² with 8 entrances: our whole score, danger map included, against the peer's sight alone. */
@State(Scope.Benchmark)
public class Scoring {
    private static final int SIDE = 256;
    private static final int RANGE = Settings.DEFENDER_RANGE.defaultValue().intValue();
    private static final int WINDOW = 2 * RANGE + 1;

    @Param
    public Terrain terrain;

    private Scenario room;
    private final double[][] resistance = new double[SIDE + WINDOW][SIDE + WINDOW];
    private final double[][] window = new double[WINDOW][WINDOW];
    private final double[][] light = new double[WINDOW][WINDOW];

    @Setup
    public void build() {
        room = terrain.room(SIDE, 8);
        Grid grid = room.grid();
        for (int x = 0; x < resistance.length; x++) {
            int column = x - RANGE;
            Arrays.setAll(resistance[x], y -> grid.tile(column, y - RANGE).isWalkable() ? 0 : 1);
        }
    }

    @Benchmark
    public Scores heathold() {
        return Scores.of(room);
    }

    /** The peer touches its whole map on each call, so it gets just the window around the viewer. */
    @Benchmark
    public double squidLib() {
        double seen = 0;
        for (int x = 0; x < SIDE; x++) {
            for (int y = 0; y < SIDE; y++) {
                if (resistance[x + RANGE][y + RANGE] == 0) {
                    for (int column = 0; column < WINDOW; column++) {
                        System.arraycopy(resistance[x + column], y, window[column], 0, WINDOW);
                    }
                    seen += FOV.reuseFOV(window, light, RANGE, RANGE, RANGE, Radius.CIRCLE)[RANGE][RANGE + 1];
                }
            }
        }
        return seen;
    }
}
