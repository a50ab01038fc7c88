package dev.heathold.analysis.fortify;

import dev.heathold.analysis.Material;
import dev.heathold.analysis.Supplies;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.ground.Connectivity;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where a room may be built on: the players' ground. A search would find every cheat, so at no stage may anything cut an
 * entrance off from a defender, or wall the team off from the start. */
public final class BuildingSite {
    public final Scenario room;
    final FlatGrid grid;
    private final BitSet floor;
    private final BitSet free = new BitSet();
    private final List<Integer> doors;
    private final List<Integer> posts;
    private final List<Hunter> hunters = new ArrayList<>();

    /**
     * How the map looks to some zombies at some time.
     *
     * @param solid the barrier cells that they can't pass
     * @param isStopped whether what is built stops them
     */
    private record Hunter(BitSet solid, boolean isStopped, List<Integer> groups) {}

    public BuildingSite(Scenario room, Supplies supplies) {
        this.room = room;
        grid = FlatGrid.of(room.grid());
        floor = grid.walkable();
        doors = room.entranceCells().stream().map(grid::index).toList();
        posts = room.defenders().stream()
                .flatMap(defender -> Stream.concat(
                        Stream.of(defender.at()), defender.route().stream().map(Waypoint::to)))
                .map(grid::index)
                .toList();
        (supplies.areas().isEmpty() ? List.of(room.grid().bounds()) : supplies.areas())
                .forEach(area -> grid.mark(area, free));
        int dearest = supplies.material() == Material.ROUGH ? 1 : 2;
        IntStream.range(0, grid.indexCount())
                .filter(index -> !grid.isWalkableAt(index) || grid.costAt(index) > dearest)
                .forEach(free::clear);
        boolean isSupply = supplies.material() == Material.SUPPLY;
        // A supply is in nobody's way, and may lie under a defender.
        Stream.concat(
                        doors.stream(),
                        isSupply
                                ? Stream.empty()
                                : Stream.concat(
                                        posts.stream(), room.start().stream().map(grid::index)))
                .forEach(free::clear);
        room.supplies().forEach(supply -> free.clear(grid.index(supply.at())));
        room.barriers().forEach(barrier -> barrier.cells().forEach(cell -> free.clear(grid.index(cell))));

        Connectivity.groundOf(room).ifPresent(free::and);
        if (!isSupply) {
            addHunters(supplies);
        }
    }

    private void addHunters(Supplies supplies) {
        Barrier built = supplies.barrierOn(List.of(new Cell(0, 0)));
        WavePlan.of(room)
                .kindsBy(Integer.MAX_VALUE)
                .mapToObj(kind -> room.settingsOf(room.allKinds().get(kind)).get(Settings.ZOMBIE_SMASH) > 0)
                .distinct()
                .forEach(smashes -> stagesOf(room).forEach(wave -> {
                    Predicate<Barrier> stops = barrier -> !(smashes && barrier.get(Barrier.HEALTH) > 0)
                            && room.openings().waveOf(barrier) > wave;
                    BitSet solid = new BitSet();
                    room.barriers().stream()
                            .filter(stops)
                            .forEach(barrier -> barrier.cells().forEach(cell -> solid.set(grid.index(cell))));
                    Hunter hunter = new Hunter(
                            solid,
                            supplies.material() == Material.BARRIER
                                    ? stops.test(built)
                                    : supplies.material() != Material.ROUGH,
                            groupsWith(solid));
                    if (hunter.isStopped && !hunters.contains(hunter)) {
                        hunters.add(hunter);
                    }
                }));
        if (supplies.material() == Material.WALL || supplies.material() == Material.COVER) {
            addPlayers();
        }
    }

    private static Stream<Integer> stagesOf(Scenario room) {
        return room.openings().stages().stream()
                .filter(wave -> wave >= room.openings().stage());
    }

    /** Zombies may come by a window where players can't, so the players' own ways are checked too. */
    private void addPlayers() {
        if (!room.barriers().isEmpty()) {
            BitSet solid = grid.walkable();
            Connectivity.groundOf(room).ifPresent(solid::andNot);
            hunters.add(new Hunter(solid, true, groupsWith(solid)));
        }
    }

    public boolean isFree(Cell cell) {
        return grid.contains(cell) && free.get(grid.index(cell));
    }

    boolean hasRoom() {
        return !free.isEmpty();
    }

    public boolean allows(List<Cell> cells) {
        return cells.stream().allMatch(this::isFree)
                && hunters.stream().allMatch(hunter -> {
                    BitSet solid = (BitSet) hunter.solid.clone();
                    cells.forEach(cell -> solid.set(grid.index(cell)));
                    return groupsWith(solid).equals(hunter.groups);
                });
    }

    /** Numbers the areas that hold posts, and returns that of each post, start cell and door. One that leads to no post has 0. */
    private List<Integer> groupsWith(BitSet solid) {
        BitSet open = (BitSet) floor.clone();
        open.andNot(solid);
        Regions regions = new Regions(grid, open);
        List<Integer> held = posts.stream()
                .map(regions::at)
                .filter(region -> region > 0)
                .distinct()
                .toList();
        return Stream.of(posts.stream(), room.start().stream().map(grid::index), doors.stream())
                .flatMap(indices -> indices)
                .map(index -> held.indexOf(regions.at(index)) + 1)
                .toList();
    }
}
