package dev.heathold.analysis;

import dev.heathold.analysis.zones.Basins;
import dev.heathold.analysis.zones.ZoneGraph;
import dev.heathold.analysis.zones.ZoneNames;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.scenario.ground.Ground;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/**
 * A map cut into zones at its chokepoints, from its shape alone and in time linear in its cells. Cover counts as wall,
 * and a barrier as floor unless it can never be passed. Every gate counts as open, so that each stage of a level has the same zones.
 */
public final class Zones {
    private final FlatGrid grid;
    private final BitSet ground;
    private final int[] zoneAt;
    private final List<Chokepoint> chokepoints = new ArrayList<>();
    private final List<Zone> all;

    private Zones(Scenario room) {
        ground = Connectivity.groundOf(room).orElseGet(FlatGrid.of(room.grid())::walkable);
        grid = Ground.of(room.atWave(Scenario.MAX_WAVE)).flatten();
        List<Cell> entrances = room.openEntrances().stream()
                .flatMap(entrance -> entrance.cells().stream())
                .toList();
        Basins basins = new Basins(grid);
        ZoneGraph graph = new ZoneGraph(grid, basins, entrances);
        graph.absorbSlivers();
        int[] roomAt = graph.zones();
        graph.joinWings();
        zoneAt = graph.zones();
        findChokepoints(roomAt, basins);
        all = ZoneNames.labelled(ZoneNames.describe(grid, zoneAt, basins, chokepoints, entrances), room, grid, zoneAt);
    }

    /** Cuts a room's map. */
    public static Zones of(Scenario room) {
        return new Zones(room);
    }

    private void findChokepoints(int[] roomAt, Basins basins) {
        byte[] crossed = new byte[roomAt.length];
        for (int index = 0; index < roomAt.length; index++) {
            for (int move = 0; move < 4 && roomAt[index] > 0; move++) {
                int beyond = roomAt[index + grid.step(move)];
                if (beyond > roomAt[index] && (crossed[index] & (1 << move)) == 0) {
                    chokepoints.add(traceBorder(index, beyond, roomAt, crossed, basins));
                }
            }
        }
    }

    /** Follows one unbroken border between two rooms, and keeps the cells of its narrower side. */
    private Chokepoint traceBorder(int start, int beyond, int[] roomAt, byte[] crossed, Basins basins) {
        Set<Integer> near = new TreeSet<>();
        Set<Integer> far = new TreeSet<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!waiting.isEmpty()) {
            int index = waiting.remove();
            boolean isNew = false;
            for (int move = 0; move < 4 && roomAt[index] == roomAt[start]; move++) {
                if (roomAt[index + grid.step(move)] == beyond && (crossed[index] & (1 << move)) == 0) {
                    crossed[index] |= (byte) (1 << move);
                    near.add(index);
                    far.add(index + grid.step(move));
                    isNew = true;
                }
            }
            for (int move = 0; move < 8 && isNew; move++) {
                waiting.add(index + grid.step(move));
            }
        }
        ToIntFunction<Set<Integer>> openness = side -> side.stream()
                .mapToInt(index -> basins.widthAt(index) + Integer.bitCount(grid.movesAt(index)))
                .sum();
        List<Set<Integer>> sides =
                openness.applyAsInt(near) <= openness.applyAsInt(far) ? List.of(near, far) : List.of(far, near);
        return new Chokepoint(
                sides.get(0).stream().map(grid::cellAt).toList(),
                sides.stream().map(side -> zoneAt[side.iterator().next()]).toList());
    }

    /** Returns the zones in the order of their numbers. */
    public List<Zone> all() {
        return all;
    }

    /** Returns the zone of a cell, if it is walkable. */
    public Optional<Zone> at(Cell cell) {
        int number = grid.contains(cell) ? zoneAt[grid.index(cell)] : 0;
        return number == 0 ? Optional.empty() : Optional.of(all.get(number - 1));
    }

    /** Returns the zone that most of some walkable cells lie in; of equals, the first cell's. */
    public Zone of(List<Cell> cells) {
        List<Zone> each = cells.stream().map(cell -> at(cell).orElseThrow()).toList();
        return Collections.max(
                each.stream().distinct().toList(), Comparator.comparingInt(zone -> Collections.frequency(each, zone)));
    }

    /** Returns a zone's cells in reading order. */
    public List<Cell> cellsOf(Zone zone) {
        return IntStream.range(0, zoneAt.length)
                .filter(index -> zoneAt[index] == zone.number())
                .mapToObj(grid::cellAt)
                .toList();
    }

    /** Returns the share of the players' ground that lies in a zone. */
    public double shareOfGround(Zone zone) {
        IntSummaryStatistics inZone = ground.stream()
                .map(index -> zoneAt[index] == zone.number() ? 1 : 0)
                .summaryStatistics();
        return inZone.getAverage();
    }

    /** Returns every chokepoint, from the top of the map down. */
    public List<Chokepoint> chokepoints() {
        return Collections.unmodifiableList(chokepoints);
    }

    /** Returns the chokepoints that lead into a zone from another. */
    public List<Chokepoint> doorwaysOf(Zone zone) {
        return chokepoints.stream()
                .filter(chokepoint -> Collections.frequency(chokepoint.zones(), zone.number()) == 1)
                .toList();
    }

    /** Returns each cell's zone number. */
    public Field field() {
        return new Field(grid, index -> zoneAt[index] == 0 ? Double.NaN : zoneAt[index]);
    }
}
