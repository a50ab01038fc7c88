package dev.heathold.analysis.fortify;

import dev.heathold.analysis.Chokepoint;
import dev.heathold.analysis.Material;
import dev.heathold.analysis.Supplies;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.Steps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ways to go on from what is built, each list with the likeliest first. Geometry only proposes: sieges decide. */
final class Layouts {
    private static final int MAX_LANES = 48;
    private static final int MAX_CELLS = 600;
    private static final int LONGEST_LINE = 3;
    private static final int NEAREST_CHOKEPOINTS = 10;

    /** The walks from the team at which a ring of cuts is looked for. */
    private static final List<Integer> RINGS = List.of(0, 1, 2, 3, 5, 7, 10);

    /** A cell that isn't even beside the zombies' way counts as this much further from the team. One on it counts half its walk. */
    private static final double OFF_LANE = 2;

    private static final double FARTHEST_OFF_LANE = 30;

    private final BuildingSite site;
    private final Supplies supplies;
    private final List<Cell> built;
    private final List<Cell> team;
    private final List<Cell> doors;

    private final Field walk;
    private final Set<Cell> lanes = new LinkedHashSet<>();
    private final List<Cell> cells;

    Layouts(BuildingSite site, Supplies supplies, List<Cell> built) {
        this.site = site;
        this.supplies = supplies;
        this.built = built;
        team = site.room.defenderCells();
        doors = site.room.openEntrances().stream()
                .flatMap(entrance -> entrance.cells().stream())
                .toList();
        Grid open = supplies.material() == Material.BARRIER
                ? site.room.grid()
                : supplies.builtIn(site.room, built).grid();
        Flood toTeam = new Flood(FlatGrid.of(open)).startFrom(team).finishUnlisted();
        walk = toTeam.freeze();
        int traced = Math.min(MAX_LANES, doors.size());
        IntStream.range(0, traced)
                .forEach(lane -> trace(doors.get((int) ((long) lane * doors.size() / traced)), toTeam));
        Set<Cell> beside = new HashSet<>();
        lanes.forEach(cell -> Stream.of(Direction.values()).map(cell::step).forEach(beside::add));
        double farthest =
                reached().filter(this::isFree).mapToDouble(walk::get).min().orElse(0) + FARTHEST_OFF_LANE;
        cells = reached()
                .filter(cell -> (walk.get(cell) <= farthest || beside.contains(cell)) && isFree(cell))
                .sorted(Comparator.comparingDouble(cell -> walk.get(cell) <= 1.5
                        ? 0
                        : lanes.contains(cell)
                                ? walk.get(cell) / 2
                                : walk.get(cell) + (beside.contains(cell) ? 0 : OFF_LANE)))
                .limit(MAX_CELLS)
                .toList();
    }

    private Stream<Cell> reached() {
        return IntStream.range(0, site.grid.indexCount())
                .filter(site.grid::isWalkableAt)
                .mapToObj(site.grid::cellAt)
                .filter(cell -> Double.isFinite(walk.get(cell)));
    }

    private boolean isFree(Cell cell) {
        return site.isFree(cell) && !built.contains(cell);
    }

    private void trace(Cell door, Flood toTeam) {
        FlatGrid grid = toTeam.grid();
        int index = grid.index(door);
        while (index != 0 && walk.get(grid.cellAt(index)) > 0 && lanes.add(grid.cellAt(index))) {
            index = Steps.next(toTeam, index);
        }
    }

    /** Returns single cells: those by the team, and those on the zombies' ways to it. */
    List<List<Cell>> singles() {
        return (supplies.material() == Material.SUPPLY ? roundTheTeam() : cells)
                .stream().map(List::of).toList();
    }

    /** Returns the team's own cells, and then ever sparser ones outward. */
    private List<Cell> roundTheTeam() {
        List<Cell> chosen = new ArrayList<>();
        reached()
                .filter(this::isFree)
                .sorted(Comparator.comparingDouble(walk::get))
                .limit(10L * MAX_CELLS)
                .forEachOrdered(cell -> {
                    double spacing = 0.6 * walk.get(cell);
                    if (chosen.stream().allMatch(other -> other.squaredDistanceTo(cell) >= spacing * spacing)) {
                        chosen.add(cell);
                    }
                });
        return chosen;
    }

    /** Returns short lines across those ways. One cell alone is often just stepped round. */
    List<List<Cell>> lines() {
        List<List<Cell>> lines = new ArrayList<>();
        for (Cell cell : cells.stream().filter(lanes::contains).limit(MAX_LANES).toList()) {
            for (Cell along : List.of(new Cell(1, 0), new Cell(0, 1), new Cell(1, 1), new Cell(1, -1))) {
                for (int length = 2; length <= LONGEST_LINE; length++) {
                    for (int first = 1 - length; first <= 0; first++) {
                        List<Cell> line = IntStream.range(first, first + length)
                                .mapToObj(step -> cell.plus(step * along.x(), step * along.y()))
                                .toList();
                        if (line.stream().allMatch(this::isFree)
                                && line.stream().filter(lanes::contains).count() < length) {
                            lines.add(line);
                        }
                    }
                }
            }
        }
        return lines;
    }

    /** Returns minimum cuts round the team and the chokepoints on the way to it, each whole and with one gap left. */
    List<List<Cell>> funnels(List<Chokepoint> chokepoints) {
        int most = supplies.budget() - built.size() + 1;
        Grid closed = Supplies.of(Material.WALL, 1).builtIn(site.room, built).grid();
        List<Cell> near = reached()
                .filter(cell -> walk.get(cell) < 2 * RINGS.get(RINGS.size() - 1) && !built.contains(cell))
                .toList();
        Stream<List<Cell>> cuts = RINGS.stream()
                .map(ring -> MinimumCut.between(
                        closed,
                        near.stream()
                                .filter(cell -> walk.get(cell) <= ring + 0.5)
                                .toList(),
                        doors,
                        this::isFree,
                        most));
        Stream<List<Cell>> doorways = chokepoints.stream()
                .map(chokepoint ->
                        chokepoint.cells().stream().filter(this::isFree).toList())
                .filter(gap -> gap.stream().anyMatch(lanes::contains))
                .sorted(Comparator.comparingDouble(gap -> walk.get(gap.get(0))))
                .limit(NEAREST_CHOKEPOINTS);
        List<List<Cell>> whole = Stream.concat(cuts, doorways)
                .filter(cut -> !cut.isEmpty())
                .distinct()
                .toList();
        List<List<Cell>> funnels =
                new ArrayList<>(supplies.material() == Material.BARRIER ? layers(most - 1) : List.of());
        funnels.addAll(whole);
        // Turn by turn, so that one long cut doesn't crowd out the others.
        for (int gap = 0; gap < most; gap++) {
            for (List<Cell> cut : whole) {
                if (gap < cut.size() && cut.size() > 1) {
                    Cell left = cut.get(gap % 2 == 0 ? gap / 2 : cut.size() - 1 - gap / 2);
                    funnels.add(cut.stream().filter(cell -> !cell.equals(left)).toList());
                }
            }
        }
        return funnels;
    }

    /** Returns one minimum cut, then that with the next outside it, and so on: zombies must break through each. */
    private List<List<Cell>> layers(int most) {
        List<List<Cell>> layers = new ArrayList<>();
        List<Cell> taken = new ArrayList<>();
        while (taken.size() < most) {
            List<Cell> cut = MinimumCut.between(
                    site.room.grid(), team, doors, cell -> isFree(cell) && !taken.contains(cell), Supplies.MAX_BUDGET);
            if (cut.isEmpty()) {
                break;
            }
            taken.addAll(cut.subList(0, Math.min(cut.size(), most - taken.size())));
            layers.add(List.copyOf(taken));
        }
        return layers;
    }

    /** Returns whole layouts: what is built, with one cell moved a step or to one of the likeliest places. */
    List<List<Cell>> shifts() {
        List<List<Cell>> shifts = new ArrayList<>();
        for (int turn = 0; turn < Math.min(cells.size(), 16); turn++) {
            for (int i = built.size() - 1; i >= 0; i--) {
                Cell to = turn % 2 == 0 ? built.get(i).step(FlatGrid.direction(turn / 2)) : cells.get(turn / 2);
                if (isFree(to)) {
                    List<Cell> shifted = new ArrayList<>(built);
                    shifted.set(i, to);
                    shifts.add(shifted);
                }
            }
        }
        return shifts;
    }
}
