package dev.heathold.editor.map;

import dev.heathold.editor.tools.Span;
import dev.heathold.grid.Cell;
import dev.heathold.render.Walk;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.words.Units;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** What the ruler shows: the walk between its ends, and how long that takes. */
public record Measurement(Span span, Optional<Walk> walk, String brief, String words) {
    static Measurement of(Scenario room, Span span) {
        Units units = Units.of(room);
        Optional<Walk> walk = Walk.between(room.grid(), span.from(), span.to());
        String straight = units.lengthInWords(Math.sqrt(span.from().squaredDistanceTo(span.to())));
        if (walk.isEmpty()) {
            return new Measurement(
                    span, walk, straight + ", no walk", straight + " in a straight line. No walk joins the two cells.");
        }
        double length = walk.get().length();
        Set<Cell> crossed = new HashSet<>(walk.get().cells());
        boolean barred = room.barriers().stream()
                .flatMap(barrier -> barrier.cells().stream())
                .anyMatch(crossed::contains);
        String zombie = time(units, length, room.get(Settings.ZOMBIE_SPEED));
        return new Measurement(
                span,
                walk,
                units.lengthInWords(length) + ", zombie " + zombie,
                "A walk of " + units.lengthInWords(length) + (barred ? " with the barriers down" : "")
                        + " takes a zombie " + zombie
                        + " and a defender " + time(units, length, room.get(Settings.DEFENDER_SPEED))
                        + ". The straight line is "
                        + straight + ".");
    }

    private static String time(Units units, double length, double speed) {
        return speed > 0 ? units.timeInWords(length / speed) : "for ever";
    }
}
