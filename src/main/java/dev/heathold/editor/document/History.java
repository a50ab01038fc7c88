package dev.heathold.editor.document;

import dev.heathold.scenario.Scenario;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** The rooms that undo and redo return to. It keeps the values themselves, so no edit needs an inverse. */
final class History {
    /** A room, and the name of the edit that lies between it and the present. */
    private record Step(String edit, Scenario room, long bytes) {}

    private final Deque<Step> past = new ArrayDeque<>();
    private final Deque<Step> future = new ArrayDeque<>();
    private final long maxBytes;
    private Scenario present;

    History(Scenario present, long maxBytes) {
        this.present = present;
        this.maxBytes = maxBytes;
    }

    Scenario present() {
        return present;
    }

    void add(String edit, Scenario room) {
        future.clear();
        past.push(new Step(edit, present, bytesOnlyIn(present, room)));
        present = room;
        long bytes = past.stream().mapToLong(Step::bytes).sum();
        while (bytes > maxBytes && past.size() > 1) {
            bytes -= past.removeLast().bytes;
        }
    }

    private static long bytesOnlyIn(Scenario old, Scenario next) {
        long tiles = old.grid().equals(next.grid())
                ? 0
                : 2L * old.grid().width() * old.grid().height();
        long barrierCells = old.barriers().stream()
                .mapToLong(barrier -> barrier.cells().size())
                .sum();
        return 1024 + tiles + 32 * (old.entranceCells().size() + barrierCells);
    }

    Optional<String> undoName() {
        return Optional.ofNullable(past.peek()).map(Step::edit);
    }

    Optional<String> redoName() {
        return Optional.ofNullable(future.peek()).map(Step::edit);
    }

    void undo() {
        move(past, future);
    }

    void redo() {
        move(future, past);
    }

    private void move(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(step.edit, present, step.bytes));
            present = step.room;
        }
    }
}
