package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Supply;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The entrances, defenders and supplies of an imported map. One that can't stand where it is gets left out, with a warning. */
final class Occupants {
    private record Gathering(String name, Sketch.Traits traits, List<Cell> cells) {
        Entrance entrance() {
            return new Entrance(
                    name,
                    cells,
                    traits.strength(),
                    traits.values(),
                    Optional.of(traits.opensWith()),
                    Optional.empty(),
                    List.of());
        }
    }

    private final Grid grid;
    private final ImportLog log;
    private final BitSet taken = new BitSet();
    private final List<Gathering> entrances = new ArrayList<>();
    private final Map<String, Gathering> groups = new HashMap<>();
    private final List<Defender> defenders = new ArrayList<>();

    private final List<Supply> supplies = new ArrayList<>();

    Occupants(Grid grid, ImportLog log) {
        this.grid = grid;
        this.log = log;
    }

    /** Makes one entrance of each patch of marked cells that are a step apart. */
    void addEntranceAreas(BitSet marked) {
        BitSet claimed = new BitSet();
        marked.stream()
                .filter(place -> claim(new Cell(place % grid.width(), place / grid.width()), "the entrance"))
                .forEach(claimed::set);
        Patches.of(claimed, grid.width(), cell -> grid.tile(cell).isWalkable())
                .forEach(cells -> entrances.add(new Gathering("", Sketch.Traits.PLAIN, cells)));
    }

    /** Takes a cell on the map if it is free, and otherwise says nothing. */
    boolean claimIfFree(Cell cell) {
        return isFree(cell) && claim(cell, "");
    }

    /** An area takes all its free cells. One that has none, and a point, takes the cell of its centre. */
    void addEntrance(Sketch.Marker marker, List<Cell> area) {
        List<Cell> free = area.stream().filter(this::isFree).toList();
        for (Cell cell : free.isEmpty() ? List.of(marker.at().cell()) : free) {
            if (!claim(cell, marker.description())) {
                return;
            }
        }
        Gathering entrance = marker.group().isEmpty() ? null : groups.get(marker.group());
        if (entrance == null) {
            entrance = new Gathering(marker.name(), marker.traits(), new ArrayList<>());
            groups.put(marker.group(), entrance);
            entrances.add(entrance);
        }
        entrance.cells().addAll(free.isEmpty() ? List.of(marker.at().cell()) : free);
        if (marker.use() == PartUse.SPAWN) {
            log.warn(
                    RemarkKind.GUESSED,
                    "a spawn that doesn't say whose it is was read as an entrance",
                    marker.description(),
                    ImportLog.remedy(ImportOption.DEFENDERS, "if it is a defender's"));
        }
    }

    /** A defender stands on the cell of its centre, or else on the nearest free cell of its area. */
    void addDefender(Sketch.Marker marker, List<Cell> area) {
        Cell centre = marker.at().cell();
        addDefender(
                marker.name(),
                marker.description(),
                area.stream()
                        .filter(this::isFree)
                        .min(Comparator.comparingDouble(cell ->
                                StrictMath.hypot(cell.x() - (double) centre.x(), cell.y() - (double) centre.y())))
                        .orElse(centre));
    }

    /** One that hangs on a wall, as a gun does, goes on the floor in front of it. A defender may stand on it. */
    void addSupply(Supply supply) {
        Stream.concat(Stream.of(supply.at()), Stream.of(Direction.values()).map(supply.at()::step))
                .filter(cell -> isFree(cell)
                        || defenders.stream().anyMatch(defender -> defender.at().equals(cell)))
                .findFirst()
                .ifPresentOrElse(
                        cell -> supplies.add(supply.movedTo(cell)),
                        () -> log.warn(
                                RemarkKind.LEFT_OUT,
                                "left out what has no free floor beside it",
                                "the supply at " + supply.at()));
    }

    private boolean isFree(Cell cell) {
        return grid.tile(cell).isWalkable() && !taken.get(cell.y() * grid.width() + cell.x());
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
        } else if (!isFree(cell)) {
            obstacle = "on the cell of another";
        } else {
            taken.set(cell.y() * grid.width() + cell.x());
            return true;
        }
        log.warn(RemarkKind.LEFT_OUT, "left out what stands " + obstacle, description + " at " + cell);
        return false;
    }

    /** The level's player spawns are both its team and, unless it states another, its start. */
    Scenario fill(Scenario.Builder scenario, BarrierPlan barriers, List<Cell> statedStart) {
        try {
            List<Barrier> settled = barriers.settle(this::claimIfFree);
            List<Cell> spawns = defenders.stream().map(Defender::at).toList();
            List<Cell> start = statedStart.stream()
                    .filter(cell -> isFree(cell) || spawns.contains(cell))
                    .distinct()
                    .toList();
            return scenario.entrances(
                            entrances.stream().map(Gathering::entrance).toList())
                    .defenders(defenders)
                    .supplies(supplies)
                    .barriers(settled)
                    .forgetMissingDoors()
                    .start(start.isEmpty() ? spawns : start)
                    .build();
        } catch (IllegalArgumentException refused) {
            throw new FileException(0, String.valueOf(refused.getMessage()));
        }
    }
}
