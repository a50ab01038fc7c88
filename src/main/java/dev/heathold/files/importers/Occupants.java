package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Direction;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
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
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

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

    private final List<Cell> players;

    /** The cells that markers lie on, which one that is moved must leave to them. */
    private final Set<Cell> spokenFor;

    private @Nullable Regions parts;

    Occupants(Grid grid, List<Sketch.Marker> markers, ImportLog log) {
        this.grid = grid;
        players = markers.stream()
                .filter(marker -> marker.use() == PartUse.DEFENDER)
                .map(marker -> marker.at().cell())
                .filter(grid::contains)
                .toList();
        spokenFor = markers.stream().map(marker -> marker.at().cell()).collect(Collectors.toSet());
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
        List<Cell> cells = free.isEmpty() ? List.of(outOfTheWall(marker)) : free;
        for (Cell cell : cells) {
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
        entrance.cells().addAll(cells);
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
                        .orElseGet(() -> outOfTheWall(marker)));
    }

    /**
     * Returns a marker's cell or, if that is wall, the nearest free one beside it. Spawns are often drawn on the window or
     * the door that they stand for, so an entrance goes to the players' side. A creature that is a whole cell deep in a
     * wall is a slip, and stays.
     */
    private Cell outOfTheWall(Sketch.Marker marker) {
        Cell own = marker.at().cell();
        if (!grid.contains(own) || grid.tile(own).isWalkable()) {
            return own;
        }
        Optional<Cell> beside = Stream.of(Direction.values())
                .map(own::step)
                .filter(cell -> isFree(cell) && !spokenFor.contains(cell))
                .filter(cell -> UsualNames.isPlace(marker.name())
                        || Math.max(
                                        Math.abs(cell.x() + 0.5 - marker.at().x()),
                                        Math.abs(cell.y() + 0.5 - marker.at().y()))
                                < 1.5)
                .min(Comparator.comparing((Cell cell) -> marker.use() != PartUse.DEFENDER && !leadsToPlayers(cell))
                        .thenComparingDouble(cell -> StrictMath.hypot(
                                cell.x() + 0.5 - marker.at().x(),
                                cell.y() + 0.5 - marker.at().y())));
        beside.ifPresent(cell -> log.warn(
                RemarkKind.GUESSED,
                "moved what stands in a wall to the floor beside it",
                marker.description() + " to " + cell));
        return beside.orElse(own);
    }

    private boolean leadsToPlayers(Cell cell) {
        if (parts == null) {
            parts = new Regions(FlatGrid.of(grid));
        }
        return parts.holding(players).get(parts.at(cell));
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
