package dev.heathold.format.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The entrances and defenders of an imported map. One that can't stand where it is gets left out, with a warning. */
final class Occupants {
    private record Gathering(String name, double strength, List<Cell> cells) {}

    private final Grid grid;
    private final ImportLog log;
    private final BitSet taken = new BitSet();
    private final List<Gathering> entrances = new ArrayList<>();
    private final Map<String, Gathering> groups = new HashMap<>();
    private final List<Defender> defenders = new ArrayList<>();

    Occupants(Grid grid, ImportLog log) {
        this.grid = grid;
        this.log = log;
    }

    /** Makes one entrance of each patch of marked cells that are a step apart. It clears the marks. */
    void addEntranceAreas(BitSet marked) {
        for (int place = marked.nextSetBit(0); place >= 0; place = marked.nextSetBit(place + 1)) {
            Cell first = new Cell(place % grid.width(), place / grid.width());
            if (!claim(first, "the entrance")) {
                continue;
            }
            List<Cell> cells = new ArrayList<>(List.of(first));
            marked.clear(place);
            for (int done = 0; done < cells.size(); done++) {
                int index = FlatGrid.of(grid).index(cells.get(done));
                for (int moves = FlatGrid.of(grid).movesAt(index); moves != 0; moves &= moves - 1) {
                    Cell next = FlatGrid.of(grid)
                            .cellAt(index + FlatGrid.of(grid).step(Integer.numberOfTrailingZeros(moves)));
                    int nextPlace = next.y() * grid.width() + next.x();
                    if (marked.get(nextPlace) && claim(next, "the entrance")) {
                        marked.clear(nextPlace);
                        cells.add(next);
                    }
                }
            }
            Collections.sort(cells);
            entrances.add(new Gathering("", 1, cells));
        }
    }

    void addEntrance(Sketch.Marker marker, Cell cell) {
        if (!claim(cell, marker.description())) {
            return;
        }
        Gathering entrance = marker.group().isEmpty() ? null : groups.get(marker.group());
        if (entrance == null) {
            entrance = new Gathering(marker.name(), marker.strength(), new ArrayList<>());
            groups.put(marker.group(), entrance);
            entrances.add(entrance);
        }
        entrance.cells().add(cell);
    }

    void addDefender(String name, String description, Cell cell) {
        if (claim(cell, description)) {
            defenders.add(Defender.standingOn(cell).withName(name));
        }
    }

    private boolean claim(Cell cell, String description) {
        String obstacle;
        if (!grid.contains(cell)) {
            obstacle = "off the map";
        } else if (!grid.tile(cell).isWalkable()) {
            obstacle = "in a wall";
        } else if (taken.get(FlatGrid.of(grid).index(cell))) {
            obstacle = "on the cell of another";
        } else {
            taken.set(FlatGrid.of(grid).index(cell));
            return true;
        }
        log.warn(RemarkKind.LEFT_OUT, "left out what stands " + obstacle, description + " at " + cell);
        return false;
    }

    Scenario fill(Scenario.Builder scenario) {
        try {
            return scenario.entrances(entrances.stream()
                            .map(entrance -> new Entrance(entrance.name(), entrance.cells(), entrance.strength()))
                            .toList())
                    .defenders(defenders)
                    .build();
        } catch (IllegalArgumentException refused) {
            throw new FileException(0, String.valueOf(refused.getMessage()));
        }
    }
}
