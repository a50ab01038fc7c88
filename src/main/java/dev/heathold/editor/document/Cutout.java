package dev.heathold.editor.document;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Defender;
import dev.heathold.scenario.Role;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/** A rectangle of a room with all that stands in it, to be moved, flipped or pasted. */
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
                .defenders(Pieces.joined(cleared.defenders(), defenders))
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

    /** Returns the cells that the block covers with its top left corner on a cell. */
    public Rect at(Cell corner) {
        return new Rect(corner.x(), corner.y(), area.width(), area.height());
    }

    /** Returns a room of which this block is the whole map. Where it reaches past the old map, there is floor. */
    public Scenario asWholeMap() {
        UnaryOperator<Cell> shift = cell -> cell.plus(-area.x(), -area.y());
        Grid grid = stamped(Grid.builder(area.width(), area.height(), Tile.FLOOR), shift);
        return Pieces.moved(room, cell -> Optional.of(cell).filter(this::holds).map(shift))
                .grid(grid)
                .within(room.within().stream()
                        .filter(area::overlaps)
                        .map(held -> shifted(held, -area.x(), -area.y()))
                        .toList())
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

    public static Rect shifted(Rect rect, int dx, int dy) {
        return new Rect(rect.x() + dx, rect.y() + dy, rect.width(), rect.height());
    }

    private Scenario rearranged(UnaryOperator<Cell> to, Rect covered) {
        Function<Cell, Optional<Cell>> where = cell -> holds(cell)
                ? Optional.of(to.apply(cell)).filter(room.grid()::contains)
                : Optional.of(cell).filter(other -> !covered.contains(other.x(), other.y()));
        return Pieces.moved(room, where)
                .grid(stamped(room.grid().toBuilder().fill(area, Tile.FLOOR), to))
                .build();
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
}
