package dev.heathold.files.link;

import dev.heathold.files.FileException;
import dev.heathold.files.Remark;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.io.SafeText;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.SourceLink;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.WaveGroup;
import dev.heathold.scenario.Waypoint;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Gives a room its level's new geometry, and keeps all that was painted and set up in it. */
public final class Refresh {
    /** How far a defender is moved at most, in cells, to get out of a new wall. */
    private static final int MAX_STEP_ASIDE = 64;

    private final Scenario room;
    private final Scenario level;
    private final MapMerge map;
    private final Source from;
    private final Source to;
    private final Set<Cell> taken = new HashSet<>();
    private final List<Remark> warnings = new ArrayList<>();
    private final Scenario refreshed;

    /** Both are linked: the room as it is, and its level as just imported. */
    public Refresh(Scenario room, Scenario level) {
        this.room = room;
        this.level = level;
        from = room.source().orElseThrow();
        try {
            map = new MapMerge(room, level);
            to = map.source;
            refreshed = refresh();
        } catch (IllegalArgumentException invalid) {
            throw new FileException(0, "the level doesn't fit the room any more: " + invalid.getMessage());
        }
    }

    private Scenario refresh() {
        map.conflicts().forEach(this::warn);
        SourceLink link = room.link().orElseThrow();
        List<PartPairs.Pair> entrancePairs =
                pairs(Scenario::entrances, Entrance::name, Entrance::cells, link.entrances());
        List<PartPairs.Pair> barrierPairs = pairs(Scenario::barriers, Barrier::name, Barrier::cells, link.barriers());
        List<Entrance> entrances =
                entrancePairs.stream().flatMap(pair -> entrance(pair).stream()).toList();
        Set<Cell> entranceCells = entrances.stream()
                .flatMap(entrance -> entrance.cells().stream())
                .collect(Collectors.toSet());
        return room.toBuilder()
                .grid(map.grid)
                .outside(map.outside)
                .source(to)
                .link(level.link().orElseThrow())
                .entrances(entrances)
                .barriers(barrierPairs.stream()
                        .flatMap(pair -> barrier(pair).stream())
                        .toList())
                .forgetMissingDoors()
                .start(start())
                .defenders(defenders(entranceCells))
                .supplies(supplies(entranceCells))
                .labels(labels())
                .within(within())
                .groups(room.groups().stream()
                        .map(group -> fitted(group, entrances))
                        .toList())
                .build();
    }

    public Scenario scenario() {
        return refreshed;
    }

    /** Returns what had to be moved or left out. */
    public List<Remark> warnings() {
        return List.copyOf(warnings);
    }

    private void warn(String fact) {
        warnings.add(new Remark(RemarkKind.LEFT_OUT, 0, fact, List.of()));
    }

    /** A level with no edge may have grown, so cells are matched by where they lie in it. */
    private Cell moved(Cell cell) {
        return Links.moved(cell, from, to);
    }

    private Cell fromLevel(Cell cell) {
        return Links.moved(cell, level.source().orElseThrow(), to);
    }

    private List<Cell> fromLevel(List<Cell> cells) {
        return cells.stream().map(this::fromLevel).toList();
    }

    /** Returns the cells of one of the level's parts, but for those that the user has painted over or erased. */
    private List<Cell> given(List<Cell> cells) {
        return fromLevel(cells).stream()
                .filter(cell -> isWalkable(cell)
                        && !(LevelCells.isPiece(map.before.at(cell, to)) && isErased(map.room.at(cell, to))))
                .toList();
    }

    private static boolean isErased(char inTheRoom) {
        return inTheRoom != LevelCells.OFF_THE_MAP && !LevelCells.isPiece(inTheRoom);
    }

    /** Returns a part's cells: those that the level gives it now, and those that the user has added to it. */
    private Optional<List<Cell>> joined(List<Cell> fresh, List<Cell> old) {
        Stream<Cell> added = old.stream()
                .filter(cell -> !LevelCells.isPiece(map.before.at(cell, from)))
                .map(this::moved)
                .filter(this::take);
        return Optional.of(Stream.concat(given(fresh).stream(), added).toList()).filter(cells -> !cells.isEmpty());
    }

    /** The start follows the level, unless the user has changed it. */
    private List<Cell> start() {
        List<Cell> own = room.start().stream().map(this::moved).toList();
        boolean isLevels = room.link().orElseThrow().snapshot().isEmpty()
                ? own.isEmpty()
                : map.before.startOn(to).equals(Set.copyOf(own));
        List<Cell> wanted = isLevels ? fromLevel(level.start()) : own;
        List<Cell> free = wanted.stream().filter(this::isFree).distinct().toList();
        if (free.isEmpty() && !wanted.isEmpty()) {
            warn("left out the start, since none of its cells is free any more");
        }
        return free;
    }

    private boolean isFree(Cell cell) {
        return isWalkable(cell) && !taken.contains(cell);
    }

    /** Takes a cell if it is free. */
    private boolean take(Cell cell) {
        return isWalkable(cell) && taken.add(cell);
    }

    private boolean isWalkable(Cell cell) {
        return map.grid.contains(cell) && map.grid.tile(cell).isWalkable();
    }

    /** Pairs the room's parts with the level's, and takes the cells of those: what the level gives has first claim. */
    private <T> List<PartPairs.Pair> pairs(
            Function<Scenario, List<T>> parts,
            Function<T, String> name,
            Function<T, List<Cell>> cells,
            List<SourceLink.Place> lastGiven) {
        List<T> fresh = parts.apply(level);
        List<PartPairs.Pair> pairs = PartPairs.of(
                parts.apply(room).stream()
                        .map(part -> new PartPairs.Part(
                                name.apply(part),
                                cells.apply(part).stream().map(this::moved).toList()))
                        .toList(),
                fresh.stream()
                        .map(part -> new PartPairs.Part(name.apply(part), fromLevel(cells.apply(part))))
                        .toList(),
                lastGiven.stream().map(place -> Links.cellAt(place, to)).toList());
        pairs.forEach(pair -> pair.fresh().ifPresent(index -> taken.addAll(given(cells.apply(fresh.get(index))))));
        return pairs;
    }

    /** Returns the cells that one of the room's own parts still has, if any. */
    private Optional<List<Cell>> claim(List<Cell> cells, String who) {
        List<Cell> kept = cells.stream().map(this::moved).filter(this::take).toList();
        if (kept.isEmpty()) {
            warn("left out " + who + ", since none of its cells is free any more");
        }
        return Optional.of(kept).filter(some -> !some.isEmpty());
    }

    private Optional<Entrance> entrance(PartPairs.Pair pair) {
        if (pair.old().isEmpty()) {
            Entrance added = level.entrances().get(pair.fresh().orElseThrow());
            return joined(added.cells(), List.of()).map(added::withCells);
        }
        Entrance old = room.entrances().get(pair.old().getAsInt());
        if (pair.fresh().isEmpty()) {
            return claim(old.cells(), room.entranceLabel(pair.old().getAsInt())).map(old::withCells);
        }
        Entrance fresh = level.entrances().get(pair.fresh().getAsInt());
        Entrance entrance = old.withStrength(fresh.strength() == 1 ? old.strength() : fresh.strength());
        for (SettingValue<?> stated : fresh.values()) {
            entrance = stated.equals(stated.setting().atDefault()) ? entrance : entrance.with(stated);
        }
        return joined(fresh.cells(), old.cells()).map(entrance::withCells);
    }

    private Optional<Barrier> barrier(PartPairs.Pair pair) {
        if (pair.old().isEmpty()) {
            Barrier added = level.barriers().get(pair.fresh().orElseThrow());
            return joined(added.cells(), List.of()).map(added::withCells);
        }
        Barrier barrier = room.barriers().get(pair.old().getAsInt());
        if (pair.fresh().isEmpty()) {
            return claim(barrier.cells(), room.barrierLabel(pair.old().getAsInt()))
                    .map(barrier::withCells);
        }
        Barrier fresh = level.barriers().get(pair.fresh().getAsInt());
        for (SettingValue<?> stated : fresh.values()) {
            barrier = stated.equals(stated.setting().atDefault()) ? barrier : barrier.with(stated);
        }
        return joined(fresh.cells(), barrier.cells()).map(barrier::withCells);
    }

    private List<Defender> defenders(Set<Cell> entranceCells) {
        if (room.defenders().isEmpty()) {
            return level.defenders().stream()
                    .map(defender -> defender.movedTo(fromLevel(defender.at())))
                    .filter(defender -> take(defender.at()))
                    .toList();
        }
        // Those who can stay do so before any other steps aside.
        List<Optional<Cell>> staying = room.defenders().stream()
                .map(defender -> Optional.of(moved(defender.at())).filter(this::take))
                .toList();
        List<Defender> team = new ArrayList<>();
        for (int number = 0; number < staying.size(); number++) {
            Defender defender = room.defenders().get(number);
            String who = room.defenderLabel(number);
            List<Waypoint> route = defender.route().stream()
                    .map(stop -> new Waypoint(moved(stop.to()), stop.waitTicks(), stop.unknownKeys()))
                    .filter(stop -> isWalkable(stop.to()) && !entranceCells.contains(stop.to()))
                    .toList();
            if (route.size() < defender.route().size()) {
                warn("left out the stops of " + who + " that aren't free any more");
            }
            staying.get(number)
                    .or(() -> stepAside(moved(defender.at()), who))
                    .ifPresent(cell -> team.add(defender.movedTo(cell).withRoute(route)));
        }
        return team;
    }

    private Optional<Cell> stepAside(Cell lost, String who) {
        Cell start = new Cell(
                Math.max(0, Math.min(lost.x(), map.grid.width() - 1)),
                Math.max(0, Math.min(lost.y(), map.grid.height() - 1)));
        int side = 2 * MAX_STEP_ASIDE + 1;
        Optional<Cell> nearest = IntStream.range(0, side * side)
                .mapToObj(place -> start.plus(place % side - MAX_STEP_ASIDE, place / side - MAX_STEP_ASIDE))
                .filter(this::isFree)
                .min(Comparator.comparingDouble(
                        cell -> StrictMath.hypot(cell.x() - (double) start.x(), cell.y() - (double) start.y())));
        nearest.ifPresent(taken::add);
        warn(nearest.map(cell -> "moved " + who + " to " + cell).orElse("left out " + who) + ", since " + lost
                + " isn't free any more");
        return nearest;
    }

    /** Supplies come and go with the level's. One that the user has placed, changed or removed stays so. */
    private List<Supply> supplies(Set<Cell> entranceCells) {
        List<Supply> own = room.supplies().stream()
                .map(supply -> supply.movedTo(moved(supply.at())))
                .toList();
        List<Supply> given = level.supplies().stream()
                .map(supply -> supply.movedTo(fromLevel(supply.at())))
                .toList();
        Set<Cell> lastGiven = room.link().orElseThrow().supplies().stream()
                .map(place -> Links.cellAt(place, to))
                .collect(Collectors.toSet());
        Set<Cell> givenCells = given.stream().map(Supply::at).collect(Collectors.toSet());
        List<Supply> kept = new ArrayList<>();
        Stream.concat(
                        own.stream()
                                .filter(supply -> !lastGiven.contains(supply.at()) || givenCells.contains(supply.at())),
                        given.stream()
                                .filter(supply -> !lastGiven.contains(supply.at())
                                        && own.stream()
                                                .noneMatch(old -> old.at().equals(supply.at()))))
                .forEachOrdered(supply -> {
                    if (isWalkable(supply.at()) && !entranceCells.contains(supply.at())) {
                        kept.add(supply);
                    } else {
                        warn("left out the supply at " + supply.at() + ", since that cell isn't free any more");
                    }
                });
        return kept;
    }

    private List<MapLabel> labels() {
        List<MapLabel> labels = new ArrayList<>();
        for (MapLabel label : room.labels()) {
            if (map.grid.contains(moved(label.at()))) {
                labels.add(label.movedTo(moved(label.at())));
            } else {
                warn("left out the label " + SafeText.quoted(label.name()) + ", since it is off the map now");
            }
        }
        return labels;
    }

    private List<Rect> within() {
        List<Rect> areas = new ArrayList<>();
        for (Rect area : room.within()) {
            // Points just inside its corners, so that it keeps all its ground on finer cells.
            Cell first = corner(area.x() + 0.001, area.y() + 0.001);
            Cell last = corner(area.x() + (double) area.width() - 0.001, area.y() + (double) area.height() - 0.001);
            Rect moved = from.equals(to) ? area : Rect.spanning(first, last);
            if (moved.overlaps(map.grid.bounds())) {
                areas.add(moved);
            } else {
                warn("left out a part of the area to hold, since it is off the map now");
            }
        }
        return areas;
    }

    private Cell corner(double x, double y) {
        Cell cell = Links.cellAt(
                new SourceLink.Place(from.originX() + x * from.cellWidth(), from.originY() + y * from.cellHeight()),
                to);
        return new Cell(
                Math.max(-Grid.MAX_SIDE, Math.min(cell.x(), Grid.MAX_SIDE)),
                Math.max(-Grid.MAX_SIDE, Math.min(cell.y(), Grid.MAX_SIDE)));
    }

    private WaveGroup fitted(WaveGroup group, List<Entrance> entrances) {
        long named = entrances.stream()
                .map(Entrance::name)
                .filter(group.entrance()::equals)
                .count();
        if (group.entrance().isEmpty() || named == 1) {
            return group;
        }
        warn("a wave group now uses any entrance, since no one entrance is called "
                + SafeText.quoted(group.entrance()));
        return group.withEntrance("");
    }
}
