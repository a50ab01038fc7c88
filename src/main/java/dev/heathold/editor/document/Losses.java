package dev.heathold.editor.document;

import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Names the pieces that an edit took away. A stroke or a paste can cover one that is out of mind. */
final class Losses {
    private Losses() {}

    static Optional<String> between(Scenario before, Scenario after) {
        List<String> lost = new ArrayList<>();
        // Two that were joined keep their cells.
        if (after.entranceCells().size() < before.entranceCells().size()) {
            note(lost, before.entrances().size() - after.entrances().size(), "entrance");
        }
        if (barrierCells(after) < barrierCells(before)) {
            note(lost, before.barriers().size() - after.barriers().size(), "barrier");
        }
        note(lost, before.defenders().size() - after.defenders().size(), "defender");
        note(lost, before.supplies().size() - after.supplies().size(), "supply point");
        return lost.isEmpty()
                ? Optional.empty()
                : Optional.of("That removed " + String.join(", ", lost) + ". Undo goes back.");
    }

    private static int barrierCells(Scenario room) {
        return room.barriers().stream()
                .mapToInt(barrier -> barrier.cells().size())
                .sum();
    }

    private static void note(List<String> lost, int count, String piece) {
        if (count > 0) {
            lost.add(Figures.count(count, piece));
        }
    }
}
