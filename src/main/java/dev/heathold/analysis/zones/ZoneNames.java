package dev.heathold.analysis.zones;

import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Zone;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Names zones as a designer would point at them: by the level's own labels, or else by the compass and their shape. */
public final class ZoneNames {
    private static final List<String> COMPASS = List.of(
            "north-west", "north", "north-east", "west", "central", "east", "south-west", "south", "south-east");

    /** A zone with this share of the map or more is a hall. */
    private static final double HALL = 0.25;

    private static final class Shape {
        int size;
        int roomy;
        int doorways;
        long columns;
        long rows;
        boolean entered;
        Cell centre = new Cell(0, 0);
        double offCentre = Double.POSITIVE_INFINITY;

        String kind(int walkable) {
            boolean isNarrow = 2 * roomy < size;
            if (doorways == 1 && !entered && 2 * size < walkable) {
                return isNarrow ? "dead end" : "wing";
            }
            return isNarrow ? "passage" : size >= HALL * walkable ? "hall" : "room";
        }
    }

    private ZoneNames() {}

    public static List<Zone> describe(
            FlatGrid grid, int[] zoneAt, Basins basins, List<Chokepoint> chokepoints, List<Cell> entrances) {
        List<Shape> shapes = shapesOf(grid, zoneAt, basins);
        entrances.forEach(cell -> shapes.get(zoneAt[grid.index(cell)]).entered = true);
        for (Chokepoint chokepoint : chokepoints) {
            if (!chokepoint.zones().get(0).equals(chokepoint.zones().get(1))) {
                chokepoint.zones().forEach(zone -> shapes.get(zone).doorways++);
            }
        }
        int walkable = shapes.stream().mapToInt(shape -> shape.size).sum();
        Map<String, Integer> uses = new HashMap<>();
        List<Zone> zones = new ArrayList<>();
        for (Shape shape : shapes.subList(1, shapes.size())) {
            String name = COMPASS.get(3 * third(shape.rows, shape.size, grid.height())
                            + third(shape.columns, shape.size, grid.width()))
                    + " " + shape.kind(walkable);
            int use = uses.merge(name, 1, Integer::sum);
            zones.add(new Zone(zones.size() + 1, use == 1 ? name : name + " " + use, shape.size, shape.centre));
        }
        return List.copyOf(zones);
    }

    /** Gives each zone the label nearest to its middle. One whose name comes twice, as "ammo" does, marks a thing and no place. */
    public static List<Zone> labelled(List<Zone> zones, Scenario room, FlatGrid grid, int[] zoneAt) {
        Map<String, Long> uses = Stream.concat(
                        room.labels().stream().map(label -> label.name().strip()),
                        zones.stream().map(Zone::name))
                .collect(Collectors.groupingBy(name -> name, Collectors.counting()));
        Map<Integer, List<MapLabel>> byZone = room.labels().stream()
                .filter(label -> !label.name().isBlank()
                        && uses.getOrDefault(label.name().strip(), 0L) == 1)
                .collect(Collectors.groupingBy(label -> zoneAt[grid.index(label.at())]));
        return zones.stream()
                .map(zone -> byZone.getOrDefault(zone.number(), List.of()).stream()
                        .min(Comparator.comparingDouble(label -> label.at().squaredDistanceTo(zone.centre())))
                        .map(label -> new Zone(zone.number(), label.name().strip(), zone.size(), zone.centre()))
                        .orElse(zone))
                .toList();
    }

    private static int third(long sum, int count, int side) {
        return (int) (3 * ((double) sum / count + 0.5) / side);
    }

    private static List<Shape> shapesOf(FlatGrid grid, int[] zoneAt, Basins basins) {
        List<Shape> shapes = Stream.generate(Shape::new)
                .limit(Arrays.stream(zoneAt).max().orElse(0) + 1L)
                .toList();
        for (int index = 0; index < zoneAt.length; index++) {
            if (zoneAt[index] > 0) {
                Shape shape = shapes.get(zoneAt[index]);
                shape.size++;
                shape.roomy += basins.isRoomy(index) ? 1 : 0;
                shape.columns += grid.columnOf(index);
                shape.rows += grid.rowOf(index);
            }
        }
        for (int index = 0; index < zoneAt.length; index++) {
            if (zoneAt[index] > 0) {
                Shape shape = shapes.get(zoneAt[index]);
                double dx = grid.columnOf(index) - (double) shape.columns / shape.size;
                double dy = grid.rowOf(index) - (double) shape.rows / shape.size;
                if (dx * dx + dy * dy < shape.offCentre) {
                    shape.offCentre = dx * dx + dy * dy;
                    shape.centre = grid.cellAt(index);
                }
            }
        }
        return shapes;
    }
}
