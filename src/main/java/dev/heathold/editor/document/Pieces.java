package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.MapLabel;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Supply;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.scenario.parts.Part;
import dev.heathold.scenario.words.Letters;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** The edits to what stands on the map: the start, entrances, barriers, supplies, defenders and the stops of their routes. */
public final class Pieces {
    private Pieces() {}

    public static Scenario changeEntrance(Scenario room, int index, UnaryOperator<Entrance> change) {
        return room.withEntrance(index, change.apply(room.entrances().get(index)));
    }

    public static Scenario changeBarrier(Scenario room, int index, UnaryOperator<Barrier> change) {
        return room.withBarrier(index, change.apply(room.barriers().get(index)));
    }

    public static Scenario changeDefender(Scenario room, int index, UnaryOperator<Defender> change) {
        List<Defender> team = changed(room.defenders(), index, change);
        Scenario moved = room.withDefenders(team);
        // A start appears only when a move would lose the players' ground, so that a plain room stays plain.
        boolean keepsGround = !room.start().isEmpty()
                || Connectivity.groundOf(moved.atWave(1)).equals(Connectivity.groundOf(room.atWave(1)));
        return keepsGround ? moved : room.withTeam(team);
    }

    /** Has an entrance open with a gate, which gets a name of its own if it lacks one, or with none. */
    public static Scenario openWith(Scenario room, int entrance, OptionalInt gate) {
        if (gate.isEmpty()) {
            return changeEntrance(room, entrance, old -> old.openingWith(""));
        }
        String own = room.barriers().get(gate.getAsInt()).name();
        String name = Names.unused(own.isBlank() ? "gate" : own, removed(Part.BARRIER.namesIn(room), gate.getAsInt()));
        return changeEntrance(
                changeBarrier(room, gate.getAsInt(), old -> old.withName(name)),
                entrance,
                old -> old.openingWith(name));
    }

    public static Scenario changeStop(Scenario room, int defender, int stop, UnaryOperator<Waypoint> change) {
        return changeDefender(room, defender, old -> old.withRoute(changed(old.route(), stop, change)));
    }

    public static Scenario addDefender(Scenario room, Cell cell) {
        return room.withDefenders(joined(room.defenders(), List.of(Defender.standingOn(cell))));
    }

    /** Adds a supply, unless the cell has one. */
    public static Scenario addSupply(Scenario room, Cell cell, List<SettingValue<?>> values) {
        return Owner.isAnyAt(room, cell, Owner.SUPPLY)
                ? room
                : room.withSupplies(joined(room.supplies(), List.of(new Supply("", cell, values, List.of()))));
    }

    public static Scenario addStop(Scenario room, int defender, Cell cell) {
        return changeDefender(
                room, defender, old -> old.withRoute(joined(old.route(), List.of(new Waypoint(cell, 0)))));
    }

    public static Scenario addLabel(Scenario room, Cell cell) {
        String name = Names.unused("Label", Part.LABEL.namesIn(room));
        return room.withLabels(joined(room.labels(), List.of(MapLabel.of(cell, name))));
    }

    static Set<Cell> barrierCells(Scenario room) {
        Set<Cell> cells = new HashSet<>();
        room.barriers().forEach(barrier -> cells.addAll(barrier.cells()));
        return cells;
    }

    static Scenario withoutBarriers(Scenario room, Predicate<Cell> gone) {
        return room.withBarriers(barriers(room, cell -> Optional.of(cell).filter(gone.negate())));
    }

    static Scenario without(Scenario room, Predicate<Cell> gone) {
        return moved(room, cell -> Optional.of(cell).filter(gone.negate())).build();
    }

    /** Sends each piece's cell somewhere, or nowhere. */
    static Scenario.Builder moved(Scenario room, Function<Cell, Optional<Cell>> where) {
        List<Entrance> entrances = Letters.kept(
                room,
                index ->
                        sent(List.of(room.entrances().get(index)), Entrance::cells, Entrance::withCells, where).stream()
                                .findFirst());
        return GroupEntrances.replace(room, entrances)
                .barriers(barriers(room, where))
                .forgetMissingDoors()
                .start(start(room, where))
                .supplies(supplies(room, where))
                .defenders(defenders(room, where));
    }

    static List<Cell> start(Scenario room, Function<Cell, Optional<Cell>> where) {
        return room.start().stream().map(where).flatMap(Optional::stream).toList();
    }

    /** Returns copies for another room, where they get the next letters. */
    static List<Entrance> entrances(Scenario room, Function<Cell, Optional<Cell>> where) {
        return sent(
                room.entrances(),
                Entrance::cells,
                (entrance, cells) -> entrance.withCells(cells).withLetter(Optional.empty()),
                where);
    }

    static List<Supply> supplies(Scenario room, Function<Cell, Optional<Cell>> where) {
        return room.supplies().stream()
                .flatMap(supply -> where.apply(supply.at()).map(supply::movedTo).stream())
                .toList();
    }

    static List<MapLabel> labels(Scenario room, Function<Cell, Optional<Cell>> where) {
        return room.labels().stream()
                .flatMap(label -> where.apply(label.at()).map(label::movedTo).stream())
                .toList();
    }

    static List<Barrier> barriers(Scenario room, Function<Cell, Optional<Cell>> where) {
        return sent(room.barriers(), Barrier::cells, Barrier::withCells, where);
    }

    private static <P> List<P> sent(
            List<P> pieces,
            Function<P, List<Cell>> cellsOf,
            BiFunction<P, List<Cell>, P> withCells,
            Function<Cell, Optional<Cell>> where) {
        List<P> kept = new ArrayList<>();
        for (P piece : pieces) {
            List<Cell> cells = cellsOf.apply(piece).stream()
                    .map(where)
                    .flatMap(Optional::stream)
                    .toList();
            if (!cells.isEmpty()) {
                kept.add(withCells.apply(piece, cells));
            }
        }
        return kept;
    }

    static List<Defender> defenders(Scenario room, Function<Cell, Optional<Cell>> where) {
        List<Defender> kept = new ArrayList<>();
        for (Defender defender : room.defenders()) {
            List<Waypoint> route = defender.route().stream()
                    .flatMap(stop -> where.apply(stop.to()).map(stop::movedTo).stream())
                    .toList();
            where.apply(defender.at())
                    .ifPresent(cell -> kept.add(defender.movedTo(cell).withRoute(route)));
        }
        return kept;
    }

    public static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    public static <T> List<T> removed(List<T> items, int index) {
        return joined(items.subList(0, index), items.subList(index + 1, items.size()));
    }

    static <T> List<T> changed(List<T> items, int index, UnaryOperator<T> change) {
        List<T> copy = new ArrayList<>(items);
        copy.set(index, change.apply(items.get(index)));
        return copy;
    }
}
