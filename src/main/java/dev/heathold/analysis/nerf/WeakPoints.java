package dev.heathold.analysis.nerf;

import dev.heathold.analysis.MapEdit;
import dev.heathold.analysis.Zones;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Ground;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The small edits that might hurt a team, the likeliest of each kind first. The map's own edge is opened only for an
 * entrance, and none lets players into a yard or a locked room, which would make another level of it. */
public final class WeakPoints {
    /** Edits are looked for this far from the team, each way. */
    private static final int REACH = 16;

    private static final int THICKEST_WALL = 3;
    private static final int LARGEST_EDIT = 5;
    private static final int NEAREST_CHOKEPOINTS = 6;

    /** Zombies that came in any nearer would beat every spot, which tells a designer nothing. */
    private static final double NEAREST_ENTRANCE = 5;

    private static final List<Direction> STRAIGHT =
            IntStream.range(0, 4).mapToObj(FlatGrid::direction).toList();

    private final Scenario room;
    private final Grid grid;
    private final Field walk;
    private final Field fromDoors;
    private final List<Cell> near;
    private final Set<Cell> impassable;

    public WeakPoints(Scenario room, List<Cell> team) {
        this.room = room;
        grid = room.grid();
        impassable = new HashSet<>(room.entranceCells());
        room.barriers().stream()
                .filter(barrier -> barrier.get(Barrier.WINDOW)
                        || !(barrier.get(Barrier.DOOR) || room.openings().waveOf(barrier) == 1))
                .forEach(barrier -> impassable.addAll(barrier.cells()));
        FlatGrid barred = Ground.of(room).flatten();
        walk = new Flood(barred).startFrom(team).finishUnlisted().freeze();
        fromDoors = new Flood(barred)
                .startFrom(room.activeEntrances().stream()
                        .flatMap(entrance -> entrance.cells().stream())
                        .toList())
                .finishUnlisted()
                .freeze();
        int side = 2 * REACH + 1;
        near = IntStream.range(0, side * side)
                .mapToObj(place -> team.get(0).plus(place % side - REACH, place / side - REACH))
                .filter(cell -> room.playersGround().contains(cell) && Double.isFinite(walk.get(cell)))
                .sorted(Comparator.comparingDouble(walk::get))
                .toList();
    }

    /** Returns up to about so many edits of a kind. */
    public List<MapEdit> of(MapEdit.Kind kind, int count) {
        Stream<List<Cell>> places = switch (kind) {
            case OPEN -> Stream.concat(wallsBeside().limit(count / 3), shortCuts());
            case WIDEN -> doorSides();
            case ENTRANCE -> outerWalls();
            case BLOCK -> Stream.empty();
            case COVER -> pieces(cell -> grid.tile(cell) == Tile.COVER);
            case ROUGH -> pieces(cell -> grid.tile(cell) == Tile.ROUGH);
            case BARRIER ->
                pieces(room.barriers().stream()
                        .flatMap(barrier -> barrier.cells().stream())
                        .collect(Collectors.toSet())::contains);
        };
        return places.filter(this::keepsTheGround)
                .map(cells -> new MapEdit(kind, cells.stream().sorted().toList()))
                .distinct()
                .limit(count)
                .toList();
    }

    /** Returns whether opening some cells joins them to the players' ground, and joins nothing else to it. */
    private boolean keepsTheGround(List<Cell> cells) {
        List<Cell> around = cells.stream()
                .flatMap(cell -> STRAIGHT.stream().map(cell::step))
                .filter(cell -> !cells.contains(cell) && isFloor(cell) && !impassable.contains(cell))
                .toList();
        return !around.isEmpty() && around.stream().allMatch(room.playersGround()::contains);
    }

    private boolean isFloor(Cell cell) {
        return grid.tile(cell).isWalkable();
    }

    private boolean isInnerWall(Cell cell) {
        return grid.tile(cell) == Tile.WALL
                && cell.x() > 0
                && cell.y() > 0
                && cell.x() < grid.width() - 1
                && cell.y() < grid.height() - 1;
    }

    /** Such walls guard the team's flanks. */
    private Stream<List<Cell>> wallsBeside() {
        return near.stream()
                .takeWhile(cell -> walk.get(cell) < 2)
                .flatMap(cell -> STRAIGHT.stream().map(cell::step))
                .filter(this::isInnerWall)
                .distinct()
                .map(List::of);
    }

    /** Returns holes through walls, by how short a way they leave from an entrance to the team, and how little of it is near the team. */
    private Stream<List<Cell>> shortCuts() {
        record Hole(List<Cell> cells, double way) {}
        List<Hole> holes = new ArrayList<>();
        for (Cell cell : near) {
            for (Direction way : STRAIGHT) {
                List<Cell> hole = wallFrom(cell, way);
                Cell beyond = cell.plus(way.dx() * (hole.size() + 1), way.dy() * (hole.size() + 1));
                if (!hole.isEmpty()
                        && isFloor(beyond)
                        && Double.isFinite(fromDoors.get(beyond))
                        && !(walk.get(beyond) < walk.get(cell) + hole.size() + 2)) {
                    holes.add(new Hole(hole, walk.get(cell) + 2 * hole.size() + fromDoors.get(beyond) / 2));
                }
            }
        }
        return holes.stream().sorted(Comparator.comparingDouble(Hole::way)).map(Hole::cells);
    }

    private List<Cell> wallFrom(Cell cell, Direction way) {
        return Stream.iterate(cell.step(way), this::isInnerWall, next -> next.step(way))
                .limit(THICKEST_WALL)
                .toList();
    }

    private Stream<List<Cell>> doorSides() {
        return Zones.of(room).chokepoints().stream()
                .filter(chokepoint -> Double.isFinite(walk.get(chokepoint.middle())))
                .sorted(Comparator.comparingDouble(chokepoint -> walk.get(chokepoint.middle())))
                .limit(NEAREST_CHOKEPOINTS)
                .flatMap(chokepoint -> chokepoint.cells().stream())
                .flatMap(cell -> STRAIGHT.stream()
                        .filter(way -> isInnerWall(cell.step(way)))
                        .flatMap(way -> sideOf(cell, way)));
    }

    /** Returns a passage's side by one of its cells, and if the passage is short, the whole of that side. */
    private Stream<List<Cell>> sideOf(Cell cell, Direction way) {
        List<Cell> whole = Stream.of(1, -1)
                .flatMap(sign -> Stream.iterate(
                                cell,
                                at -> isFloor(at) && isInnerWall(at.step(way)),
                                at -> at.plus(sign * way.dy(), sign * way.dx()))
                        .limit(LARGEST_EDIT + 1))
                .map(at -> at.step(way))
                .distinct()
                .toList();
        return Stream.of(List.of(cell.step(way)), whole).filter(cells -> cells.size() <= LARGEST_EDIT);
    }

    /** Returns wall cells with neither floor nor an inner wall behind them, spread apart. */
    private Stream<List<Cell>> outerWalls() {
        List<Cell> walls = new ArrayList<>();
        for (Cell cell : near) {
            for (Direction way : STRAIGHT) {
                Cell wall = cell.step(way);
                if (grid.contains(wall)
                        && grid.tile(wall) == Tile.WALL
                        && STRAIGHT.stream().allMatch(side -> !isFloor(wall.step(side)) || mayEnterToward(wall, side))
                        && walls.stream().allMatch(other -> other.squaredDistanceTo(wall) > 4)) {
                    walls.add(wall);
                }
            }
        }
        return walls.stream().map(List::of);
    }

    private boolean mayEnterToward(Cell wall, Direction side) {
        return walk.get(wall.step(side)) + 1 >= NEAREST_ENTRANCE
                && IntStream.rangeClosed(1, THICKEST_WALL)
                        .mapToObj(back -> wall.plus(-back * side.dx(), -back * side.dy()))
                        .noneMatch(behind -> isFloor(behind)
                                || (hasFloorToward(behind, side.dy(), side.dx())
                                        && hasFloorToward(behind, -side.dy(), -side.dx())));
    }

    private boolean hasFloorToward(Cell wall, int dx, int dy) {
        return IntStream.rangeClosed(1, THICKEST_WALL).anyMatch(steps -> isFloor(wall.plus(steps * dx, steps * dy)));
    }

    /** Returns each such cell near the team, and the whole of its piece if that is small. */
    private Stream<List<Cell>> pieces(Predicate<Cell> isPart) {
        return near.stream()
                .flatMap(cell -> STRAIGHT.stream().map(cell::step))
                .filter(isPart)
                .distinct()
                .flatMap(first -> {
                    List<Cell> piece = new ArrayList<>(List.of(first));
                    for (int i = 0; i < piece.size() && piece.size() <= LARGEST_EDIT; i++) {
                        piece.addAll(STRAIGHT.stream()
                                .map(piece.get(i)::step)
                                .filter(isPart)
                                .filter(cell -> !piece.contains(cell))
                                .toList());
                    }
                    return Stream.of(List.of(first), piece).filter(cells -> cells.size() <= LARGEST_EDIT);
                });
    }
}
