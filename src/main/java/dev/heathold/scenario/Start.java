package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.ground.Connectivity;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where a room's players begin, as its file says or as far as it can be told.
 *
 * @param cells with no start and no defender, one in each part of the floor that counts
 */
record Start(PlayersGround.Origin origin, List<Cell> cells) {
    static Start of(Scenario room) {
        if (!room.start().isEmpty()) {
            return new Start(PlayersGround.Origin.START, room.start());
        } else if (!room.defenders().isEmpty()) {
            return new Start(
                    PlayersGround.Origin.DEFENDERS,
                    room.defenders().stream().map(Defender::at).toList());
        }
        FlatGrid grid = FlatGrid.of(room.grid());
        Regions parts = Connectivity.forDefenders(room, 1, grid.cellsIn(room.outside()));
        BitSet reached = parts.holding(firstWaveReach(room));
        // Zombies start in their yards, and break in to where the players are. Boards keep them out of a room, too.
        BitSet sheltered = (BitSet) reached.clone();
        room.entrances().stream()
                .filter(entrance -> entrance.get(Entrance.BOARDS) == 0)
                .flatMap(entrance -> entrance.cells().stream())
                .forEach(cell -> IntStream.range(0, 4)
                        .forEach(move -> sheltered.clear(parts.at(grid.index(cell) + grid.step(move)))));
        if (room.barriers().isEmpty() || parts.count() < 2 || sheltered.isEmpty()) {
            return new Start(
                    PlayersGround.Origin.ANYWHERE,
                    reached.stream().mapToObj(parts::firstCell).toList());
        }
        int largest = sheltered.stream()
                .reduce((best, part) -> parts.size(part) > parts.size(best) ? part : best)
                .orElseThrow();
        return new Start(PlayersGround.Origin.GUESS, List.of(parts.firstCell(largest)));
    }

    /** Returns the cells that the first zombies to come can get to. With no barrier, any entrance's zombies count. */
    private static BitSet firstWaveReach(Scenario room) {
        Openings openings = room.openings();
        int first =
                room.entrances().stream().mapToInt(openings::scheduled).min().orElse(Openings.NEVER);
        if (first == Openings.NEVER) {
            return FlatGrid.of(room.grid()).walkable();
        }
        Regions regions = Connectivity.forZombies(room, first);
        return regions.cellsOf(regions.holding(room.entrances().stream()
                .filter(entrance ->
                        openings.scheduled(entrance) == first || room.barriers().isEmpty())
                .flatMap(entrance -> entrance.cells().stream())
                .toList()));
    }
}
