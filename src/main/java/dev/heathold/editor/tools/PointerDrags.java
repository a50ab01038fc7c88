package dev.heathold.editor.tools;

import dev.heathold.editor.document.Cutout;
import dev.heathold.editor.document.Owner;
import dev.heathold.editor.document.Painting;
import dev.heathold.editor.document.Pieces;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Waypoint;
import dev.heathold.scenario.parts.Part;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** The drags that pick, move and mark things. */
record PointerDrags(Toolbox box, Scenario room, Press press) {
    /** Moves the piece that was pressed, or else asks about each cell that the pointer crosses. */
    Drag pointer() {
        return entranceHandle()
                .or(this::defenderHandle)
                .or(this::stopHandle)
                .or(this::supplyHandle)
                .or(this::barrierHandle)
                .or(this::labelHandle)
                .or(this::startHandle)
                .orElseGet(() -> new Drag("ask why", cell -> {
                    box.inspect(cell);
                    return room;
                }));
    }

    Drag route() {
        if (press.erasing()) {
            return new Drag(
                    "remove stop",
                    cell -> room.withDefenders(room.defenders().stream()
                            .map(defender -> defender.withRoute(defender.route().stream()
                                    .filter(stop -> !stop.to().equals(press.cell()))
                                    .toList()))
                            .toList()));
        }
        return defenderHandle()
                .or(this::stopHandle)
                .orElseGet(() -> new Drag("add stop", cell -> {
                    if (room.defenders().isEmpty()) {
                        throw new IllegalArgumentException("a route needs a defender. Press 6 and click to place one");
                    }
                    return Pieces.addStop(
                            room,
                            Math.min(
                                    box.chosen(Owner.DEFENDER).get(),
                                    room.defenders().size() - 1),
                            cell);
                }));
    }

    /** Chooses the piece of one sort that was pressed, if there is one, and returns the drag that moves it. */
    private Optional<Drag> handle(Owner piece, BiFunction<Integer, Cell, Scenario> move) {
        return piece.indexAt(room, press.cell()).map(index -> {
            box.choose(piece, index);
            return new Drag("move " + piece.key(), cell -> move.apply(index, cell));
        });
    }

    /** The same, and its cell is explained until it is carried off. */
    private Optional<Drag> explainedHandle(Owner piece, BiFunction<Integer, Cell, Scenario> move) {
        piece.indexAt(room, press.cell()).ifPresent(index -> box.inspect(press.cell()));
        return handle(piece, (index, cell) -> {
            if (!cell.equals(press.cell())) {
                box.inspected.set(Optional.empty());
            }
            return move.apply(index, cell);
        });
    }

    private Optional<Drag> defenderHandle() {
        return handle(Owner.DEFENDER, (index, cell) -> {
            Scenario moved = Pieces.changeDefender(room, index, defender -> defender.movedTo(cell));
            if (box.tool.get() == Tool.POINTER) {
                box.inspect(cell);
            }
            return moved;
        });
    }

    private Optional<Drag> entranceHandle() {
        return explainedHandle(Owner.ENTRANCE, (index, cell) -> Painting.moveEntrance(room, index, dx(cell), dy(cell)));
    }

    private Optional<Drag> barrierHandle() {
        return explainedHandle(Owner.BARRIER, (index, cell) -> Painting.moveBarrier(room, index, dx(cell), dy(cell)));
    }

    private int dx(Cell cell) {
        return cell.x() - press.cell().x();
    }

    private int dy(Cell cell) {
        return cell.y() - press.cell().y();
    }

    private Optional<Drag> supplyHandle() {
        return handle(Owner.SUPPLY, (index, cell) -> Part.SUPPLY.changed(room, index, old -> old.movedTo(cell)));
    }

    private Optional<Drag> startHandle() {
        Cell from = press.cell();
        return Optional.of(from).filter(room.start()::contains).map(pressed -> {
            box.inspect(from);
            return new Drag(
                    "move start",
                    cell -> room.withStart(room.start().stream()
                            .map(own -> own.equals(from) ? cell : own)
                            .distinct()
                            .toList()));
        });
    }

    private Optional<Drag> stopHandle() {
        for (int i = 0; i < room.defenders().size(); i++) {
            int defender = i;
            int stop = room.defenders().get(i).route().stream()
                    .map(Waypoint::to)
                    .toList()
                    .lastIndexOf(press.cell());
            if (stop >= 0) {
                return Optional.of(new Drag(
                        "move stop", cell -> Pieces.changeStop(room, defender, stop, old -> old.movedTo(cell))));
            }
        }
        return Optional.empty();
    }

    Drag ruler() {
        return new Drag("measure", cell -> {
            box.ruler.set(Optional.of(new Span(box.onMap(press.cell()), box.onMap(cell))));
            return room;
        });
    }

    Drag label() {
        if (press.erasing()) {
            Optional<Integer> pressed = Owner.LABEL.indexAt(room, press.cell());
            return new Drag(
                    "remove label",
                    cell -> pressed.map(index -> Owner.LABEL.remove(room, index))
                            .orElse(room));
        }
        return labelHandle().orElseGet(() -> new Drag("add label", cell -> Pieces.addLabel(room, box.onMap(cell))));
    }

    private Optional<Drag> labelHandle() {
        return explainedHandle(
                Owner.LABEL, (index, cell) -> Part.LABEL.changed(room, index, old -> old.movedTo(box.onMap(cell))));
    }

    Drag selection() {
        Cell from = press.cell();
        Optional<Rect> held = box.selection.get().filter(area -> area.contains(from.x(), from.y()));
        if (held.isEmpty()) {
            return new Drag("select", cell -> {
                box.selection.set(Optional.of(box.spanning(from, cell)));
                return room;
            });
        }
        return new Drag("move selection", cell -> {
            box.selection.set(Optional.of(Cutout.shifted(held.get(), dx(cell), dy(cell))));
            return new Cutout(room, held.get()).moved(dx(cell), dy(cell));
        });
    }

    Drag holdArea() {
        Cell from = press.cell();
        return press.erasing()
                ? new Drag(
                        "remove area to hold",
                        cell -> holding(room.within().stream()
                                .filter(area -> !area.contains(from.x(), from.y()))
                                .toList()))
                : new Drag(
                        "mark area to hold",
                        cell -> cell.equals(from)
                                ? room
                                : holding(Pieces.joined(room.within(), List.of(box.spanning(from, cell)))));
    }

    private Scenario holding(List<Rect> areas) {
        return room.toBuilder().within(areas).build();
    }
}
