package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.editor.document.Document;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Workers;
import java.util.Optional;

/** The room on screen and the one pinned as "before", each with an analysis that all who ask of it share. */
public final class Rooms {
    public final Value<Analysis> now;
    public final Value<Optional<Analysis>> before = Value.empty();

    Rooms(Document document, Workers workers) {
        now = new Value<>(new Analysis(document.room.get(), workers));
        document.room.onChange(() -> now.set(new Analysis(document.room.get(), workers)));
    }

    public void pin() {
        before.set(Optional.of(now.get()));
    }

    public void unpin() {
        before.set(Optional.empty());
    }
}
