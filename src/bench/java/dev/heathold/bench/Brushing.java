package dev.heathold.bench;

import dev.heathold.analysis.Analysis;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Tile;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** From painting one wall to new results, with 4 entrances, on the threads that the editor uses. */
@State(Scope.Benchmark)
public class Brushing {
    @Param
    public Terrain terrain;

    private final Workers workers = Workers.allCores();
    private Scenario small;
    private Scenario large;

    @Setup
    public void build() {
        small = terrain.room(128, 4);
        large = terrain.room(1024, 4);
    }

    private Analysis stroke(Scenario room) {
        Cell cell = room.entranceCells().get(0).plus(1, 0);
        return Analysis.of(room.withGrid(
                room.grid().toBuilder().set(cell.x(), cell.y(), Tile.WALL).build()));
    }

    @Benchmark
    public List<Object> mapsAndRanking() {
        Analysis analysis = stroke(small);
        return List.of(
                analysis.danger(Model.OPENNESS, workers),
                analysis.danger(Model.CONSERVED, workers),
                List.copyOf(analysis.scores(workers).ranking(10)));
    }

    @Benchmark
    public List<Object> largeMaps() {
        Analysis analysis = stroke(large);
        return List.of(analysis.danger(Model.OPENNESS, workers), analysis.danger(Model.CONSERVED, workers));
    }
}
