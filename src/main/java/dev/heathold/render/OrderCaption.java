package dev.heathold.render;

import dev.heathold.bots.Action;
import dev.heathold.bots.Order;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.Frame;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Shows what one defender was told in the last tick: in words, and on the map. */
public record OrderCaption(Scenario room, Frame frame, int defender) {
    /** As in "defender 2: shoot zombie 14 at (3, 4), 20 of 50 health. Why: covering a team-mate". */
    public String words() {
        return room.defenderLabel(defender) + status().map(this::words).orElse(" has fallen");
    }

    private String words(Frame.DefenderStatus status) {
        Order order = status.order();
        if (status.isDowned()) {
            return " is downed";
        } else if (frame.ticks() == 0) {
            return " has had no order yet";
        }
        String cell = order.cell().map(Cell::toString).orElse("");
        String deed = switch (order.action()) {
            case STAND -> "stand";
            case MOVE -> "move " + order.direction().orElseThrow();
            case GO_TO -> "go to " + cell;
            case SHOOT -> "shoot";
            case REFILL -> "refill";
            case REPAIR -> "repair " + cell;
            case REVIVE -> "revive " + room.defenderLabel(order.mate().orElseThrow());
        };
        return ": " + deed + (order.refills() && order.action() != Action.REFILL ? " and refill" : "") + ". Target: "
                + target(order) + (order.reason().isEmpty() ? "" : ". Why: " + order.reason());
    }

    private String target(Order order) {
        if (order.zombie().isEmpty()) {
            return "none";
        }
        return body(order)
                .map(zombie -> room.allKinds().get(zombie.kind()).name() + " " + zombie.id() + " at " + zombie.at()
                        + ", health " + zombie.health())
                .orElse("zombie " + order.zombie().getAsInt() + ", now dead");
    }

    private Optional<Frame.DefenderStatus> status() {
        return frame.team().stream()
                .filter(status -> status.body().id() == defender)
                .findFirst();
    }

    private Optional<Frame.Body> body(Order order) {
        return frame.zombies().stream()
                .filter(zombie -> OptionalInt.of(zombie.id()).equals(order.zombie()))
                .findFirst();
    }

    /** Frames the defender, its target and the cell that it makes for. */
    public void mark(Markers markers, int colour) {
        status().ifPresent(status -> {
            Cell own = status.body().at();
            for (Cell other : Stream.concat(
                            body(status.order()).map(Frame.Body::at).stream(), status.order().cell().stream())
                    .toList()) {
                markers.line(List.of(own, other), 1, Colours.withOpacity(colour, 0.6));
                markers.frame(new Rect(other.x(), other.y(), 1, 1), Colours.WHITE);
            }
            markers.frame(new Rect(own.x(), own.y(), 1, 1), colour);
        });
    }
}
