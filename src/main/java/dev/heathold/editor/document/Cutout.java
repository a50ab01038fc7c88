package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A rectangle of a room with all that stands in it, to be moved, flipped, turned or pasted. */
public record Cutout(Scenario room, Rect area) {
    /** Returns the room with the block elsewhere, and floor where it was. */
    public Scenario moved(int dx, int dy) {
        return rearranged(cell -> cell.plus(dx, dy), shifted(area, dx, dy));
    }

    public Cutout flipped(boolean leftToRight) {
        UnaryOperator<Cell> mirror = cell -> leftToRight
                ? new Cell(2 * area.x() + area.width() - 1 - cell.x(), cell.y())
                : new Cell(cell.x(), 2 * area.y() + area.height() - 1 - cell.y());
        return new Cutout(rearranged(mirror, area), area);
    }

    /** Turns it a quarter clockwise about its middle, or as near that as the map allows. A whole map changes its shape. */
    public Cutout turned() {
        Grid grid = room.grid();
        if (area.equals(grid.bounds())) {
            Rect whole = new Rect(0, 0, /* width= */ area.height(), /* height= */ area.width());
            return new Cutout(alone(turningTo(whole), whole).build(), whole);
        } else if (area.height() > grid.width() || area.width() > grid.height()) {
            throw new IllegalArgumentException("turned, the selection wouldn't fit on the map. Resize the map first");
        }
        int shift = (area.width() - area.height()) / 2;
        Rect covered = new Rect(
                Math.max(0, Math.min(area.x() + shift, grid.width() - area.height())),
                Math.max(0, Math.min(area.y() - shift, grid.height() - area.width())),
                /* width= */ area.height(),
                /* height= */ area.width());
        return new Cutout(rearranged(turningTo(covered), covered), covered);
    }

    private UnaryOperator<Cell> turningTo(Rect covered) {
        return cell ->
                new Cell(covered.x() + area.height() - 1 - (cell.y() - area.y()), covered.y() + cell.x() - area.x());
    }

    /** Returns another room with a copy of the block, whose top left corner is on a cell. */
    public Scenario pastedInto(Scenario target, Cell corner) {
        UnaryOperator<Cell> shift = cell -> cell.plus(corner.x() - area.x(), corner.y() - area.y());
        Rect covered = at(corner);
        Scenario cleared = Pieces.without(target, cell -> covered.contains(cell.x(), cell.y()));
        Function<Cell, Optional<Cell>> where =
                cell -> Optional.of(cell).filter(this::holds).map(shift).filter(target.grid()::contains);
        List<Defender> defenders = Pieces.defenders(room, where);
        return GroupEntrances.paste(cleared, Pieces.entrances(room, where), room)
                .grid(stamped(target.grid().toBuilder(), shift))
                .barriers(Pieces.joined(cleared.barriers(), Pieces.barriers(room, where)))
                .forgetMissingDoors()
                .start(Pieces.joined(cleared.start(), Pieces.start(room, where)))
                .supplies(Pieces.joined(cleared.supplies(), Pieces.supplies(room, where)))
                .outside(outside(target, covered, shift))
                .defenders(Pieces.joined(cleared.defenders(), defenders))
                .labels(Stream.concat(target.labels().stream(), Pieces.labels(room, where).stream())
                        .distinct()
                        .toList())
                .within(Stream.concat(
                                target.within().stream(),
                                room.within().stream().filter(this::holds).map(held -> sent(held, shift)))
                        .filter(target.grid().bounds()::overlaps)
                        .distinct()
                        .toList())
                .roles(Pieces.joined(target.roles(), rolesToBring(defenders, target)))
                .build();
    }

    private List<Role> rolesToBring(List<Defender> pasted, Scenario target) {
        return room.roles().stream()
                .filter(role ->
                        pasted.stream().anyMatch(defender -> defender.role().equals(Optional.of(role.name()))))
                .filter(role ->
                        target.roles().stream().noneMatch(own -> own.name().equals(role.name())))
                .toList();
    }

    /** Returns the room with bare floor in place of the block. */
    public Scenario cleared() {
        return Painting.erase(room, new CellSet(room.grid()).add(area)).toBuilder()
                .labels(room.labels().stream()
                        .filter(label -> !holds(label.at()))
                        .toList())
                .within(room.within().stream().filter(held -> !holds(held)).toList())
                .build();
    }

    /** Returns the cells that the block covers with its top left corner on a cell. */
    public Rect at(Cell corner) {
        return new Rect(corner.x(), corner.y(), area.width(), area.height());
    }

    /** Returns a room of which this block is the whole map. Where it reaches past the old map, there is floor. */
    public Scenario asWholeMap() {
        return alone(cell -> cell.plus(-area.x(), -area.y()), at(new Cell(0, 0)))
                .source(room.source()
                        .map(old -> new Source(
                                old.format(),
                                old.originX() + area.x() * old.cellWidth(),
                                old.originY() + area.y() * old.cellHeight(),
                                old.cellWidth(),
                                old.cellHeight()))
                        .orElse(null))
                .build();
    }

    /** Starts a room with nothing but the block. It lies nowhere in the level that it came from, unless that is set. */
    private Scenario.Builder alone(UnaryOperator<Cell> to, Rect whole) {
        Function<Cell, Optional<Cell>> where =
                cell -> Optional.of(cell).filter(this::holds).map(to);
        return Pieces.moved(room, where)
                .grid(stamped(Grid.builder(whole.width(), whole.height(), Tile.FLOOR), to))
                .labels(Pieces.labels(room, where))
                .within(room.within().stream()
                        .filter(area::overlaps)
                        .map(held -> sent(held, to))
                        .toList())
                .outside(room.outside().stream()
                        .flatMap(part -> part.intersection(area).stream())
                        .map(part -> sent(part, to))
                        .toList())
                .source(null);
    }

    /** Returns what lies outside a room's level once the block covers some of its cells. */
    private List<Rect> outside(Scenario target, Rect covered, UnaryOperator<Cell> to) {
        FlatGrid grid = FlatGrid.of(target.grid());
        BitSet cells = grid.cellsIn(target.outside());
        cells.andNot(grid.cellsIn(List.of(covered)));
        room.outside().forEach(part -> part.intersection(area).ifPresent(held -> grid.mark(sent(held, to), cells)));
        return grid.rectanglesOf(cells);
    }

    public static Rect shifted(Rect rect, int dx, int dy) {
        return new Rect(rect.x() + dx, rect.y() + dy, rect.width(), rect.height());
    }

    private Scenario rearranged(UnaryOperator<Cell> to, Rect covered) {
        Function<Cell, Optional<Cell>> where = cell -> holds(cell)
                ? Optional.of(to.apply(cell)).filter(room.grid()::contains)
                : Optional.of(cell).filter(other -> !covered.contains(other.x(), other.y()));
        return Pieces.moved(room, where)
                .grid(stamped(room.grid().toBuilder().fill(area, Tile.FLOOR), to))
                .outside(outside(room, covered, to))
                .labels(Pieces.labels(room, cell -> holds(cell) ? where.apply(cell) : Optional.of(cell)))
                .within(room.within().stream()
                        .map(held -> holds(held) ? sent(held, to) : held)
                        .filter(room.grid().bounds()::overlaps)
                        .toList())
                .build();
    }

    private static Rect sent(Rect rect, UnaryOperator<Cell> to) {
        Cell first = new Cell(rect.x(), rect.y());
        return Rect.spanning(to.apply(first), to.apply(first.plus(rect.width() - 1, rect.height() - 1)));
    }

    private Grid stamped(Grid.Builder grid, UnaryOperator<Cell> to) {
        new CellSet(room.grid()).add(area).cells().forEach(cell -> {
            Cell target = to.apply(cell);
            grid.set(target.x(), target.y(), room.grid().tile(cell));
        });
        return grid.build();
    }

    private boolean holds(Cell cell) {
        return area.contains(cell.x(), cell.y());
    }

    /** Returns whether all of an area to hold that is on the map lies in the block. */
    private boolean holds(Rect held) {
        return held.intersection(area).equals(held.intersection(room.grid().bounds()));
    }
}
