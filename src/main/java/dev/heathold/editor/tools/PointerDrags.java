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
import java.util.OptionalInt;

/** The drags that pick, move and mark things. */
record PointerDrags(Toolbox box, Scenario room, Press press) {
    /** Moves the piece that was pressed, or else asks about each cell that the pointer crosses. */
    Drag pointer() {
        Cell from = press.cell();
        OptionalInt entrance = Pieces.entranceAt(room, from);
        if (entrance.isPresent()) {
            box.choose(Owner.ENTRANCE, entrance.getAsInt());
            box.inspect(from);
            return new Drag("move entrance", cell -> {
                if (!cell.equals(from)) {
                    box.inspected.set(Optional.empty());
                }
                return Painting.moveEntrance(room, entrance.getAsInt(), cell.x() - from.x(), cell.y() - from.y());
            });
        }
        return defenderHandle()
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
                            room, Math.min(box.defender.get(), room.defenders().size() - 1), cell);
                }));
    }

    private Optional<Drag> defenderHandle() {
        return Pieces.defenderAt(room, press.cell()).stream()
                .boxed()
                .findFirst()
                .map(place -> {
                    box.choose(Owner.DEFENDER, place);
                    return new Drag("move defender", cell -> {
                        Scenario moved = Pieces.changeDefender(room, place, defender -> defender.movedTo(cell));
                        if (box.tool.get() == Tool.POINTER) {
                            box.inspect(cell);
                        }
                        return moved;
                    });
                });
    }

    private Optional<Drag> barrierHandle() {
        Cell from = press.cell();
        return Pieces.barrierAt(room, from).stream().boxed().findFirst().map(place -> {
            box.choose(Owner.BARRIER, place);
            box.inspect(from);
            return new Drag("move barrier", cell -> {
                if (!cell.equals(from)) {
                    box.inspected.set(Optional.empty());
                }
                return Painting.moveBarrier(room, place, cell.x() - from.x(), cell.y() - from.y());
            });
        });
    }

    private Optional<Drag> supplyHandle() {
        return Pieces.supplyAt(room, press.cell()).stream().boxed().findFirst().map(place -> {
            box.choose(Owner.SUPPLY, place);
            return new Drag("move supply", cell -> Part.SUPPLY.changed(room, place, old -> old.movedTo(cell)));
        });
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
            OptionalInt place = Pieces.labelAt(room, press.cell());
            return new Drag(
                    "remove label", cell -> place.isPresent() ? Owner.LABEL.remove(room, place.getAsInt()) : room);
        }
        return labelHandle().orElseGet(() -> new Drag("add label", cell -> Pieces.addLabel(room, box.onMap(cell))));
    }

    private Optional<Drag> labelHandle() {
        return Pieces.labelAt(room, press.cell()).stream().boxed().findFirst().map(place -> {
            box.choose(Owner.LABEL, place);
            box.inspect(press.cell());
            return new Drag("move label", cell -> {
                if (!cell.equals(press.cell())) {
                    box.inspected.set(Optional.empty());
                }
                return Part.LABEL.changed(room, place, old -> old.movedTo(box.onMap(cell)));
            });
        });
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
            int dx = cell.x() - from.x();
            int dy = cell.y() - from.y();
            box.selection.set(Optional.of(Cutout.shifted(held.get(), dx, dy)));
            return new Cutout(room, held.get()).moved(dx, dy);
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
