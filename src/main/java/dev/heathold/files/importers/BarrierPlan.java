package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The barriers of a map on its way in. */
final class BarrierPlan {
    private record Drawn(Sketch.Door door, List<Cell> cells) {}

    private final int width;
    private final ImportLog log;
    private final List<Drawn> drawn = new ArrayList<>();
    private long count;

    BarrierPlan(int width, ImportLog log) {
        this.width = width;
        this.log = log;
    }

    void add(Sketch.Door door, BitSet places) {
        count(places);
        drawn.add(new Drawn(
                door,
                places.stream()
                        .mapToObj(index -> new Cell(index % width, index / width))
                        .toList()));
    }

    /** Makes one barrier of each patch of marked cells. */
    void addPatches(BitSet marked) {
        count(marked);
        Sketch.Door plain = new Sketch.Door("", "the barrier", "", List.of(), true);
        Patches.of(marked, width, cell -> true).forEach(cells -> drawn.add(new Drawn(plain, cells)));
    }

    private void count(BitSet places) {
        count += places.cardinality();
        if (count > Scenario.MAX_BARRIER_CELLS) {
            throw new FileException(
                    0, "the barriers are past the limit of " + Scenario.MAX_BARRIER_CELLS + " cells. Pick fewer");
        }
    }

    /** A barrier that lies wholly in the walls, as a window drawn over one does, opens them. */
    void open(BitSet walls) {
        drawn.stream()
                .filter(barrier -> barrier.door.opensWalls())
                .filter(barrier -> barrier.cells.stream().allMatch(cell -> walls.get(placeOf(cell))))
                .toList()
                .forEach(barrier -> barrier.cells.forEach(cell -> walls.clear(placeOf(cell))));
    }

    void markCells(BitSet marks) {
        drawn.forEach(barrier -> barrier.cells.forEach(cell -> marks.set(placeOf(cell))));
    }

    private int placeOf(Cell cell) {
        return cell.y() * width + cell.x();
    }

    /** Returns the barriers, on those of their cells that can be claimed. */
    List<Barrier> settle(Predicate<Cell> claim) {
        Map<String, List<Drawn>> groups = new LinkedHashMap<>();
        for (int i = 0; i < drawn.size(); i++) {
            String group = drawn.get(i).door.group();
            groups.computeIfAbsent(group.isEmpty() ? "place " + i : "group " + group, unused -> new ArrayList<>())
                    .add(drawn.get(i));
        }
        List<Barrier> barriers = new ArrayList<>();
        for (List<Drawn> group : groups.values()) {
            Sketch.Door door = group.get(0).door;
            List<Cell> cells = group.stream()
                    .flatMap(part -> part.cells.stream())
                    .filter(claim)
                    .toList();
            if (cells.isEmpty()) {
                log.warn(
                        RemarkKind.LEFT_OUT,
                        "left out a barrier that has no free cell",
                        door.description()
                                + group.get(0).cells.stream()
                                        .findFirst()
                                        .map(cell -> " at " + cell)
                                        .orElse(" off the map"));
            } else {
                barriers.add(new Barrier(door.name(), cells, door.values(), List.of()));
            }
        }
        return barriers;
    }
}
