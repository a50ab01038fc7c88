package dev.heathold.editor.document;

import dev.heathold.editor.state.Value;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/** The room being edited. A drag shows drafts, and commits the last as one step of the history. */
public final class EditedRoom {
    private static final long HISTORY_BYTES =
            Math.min(512L << 20, Runtime.getRuntime().maxMemory() / 8);

    /** The room as it stands in the history, without any draft: what a save writes. */
    public record Status(Scenario room, int wave, boolean modified, Optional<String> undo, Optional<String> redo) {}

    /** What is on screen: the draft if there is one. */
    public final Value<Scenario> room;

    public final Value<Status> status;

    /** The wave that the room is shown at. Stepping through its stages is no edit, so it is neither undone nor saved. */
    public final Value<Integer> wave = new Value<>(1);

    /** Says which pieces the last edit took away, if any. */
    public final Value<Optional<String>> losses = Value.empty();

    private final Consumer<String> refusals;
    private final List<Runnable> replaced = new ArrayList<>();
    private History history;
    private Optional<Scenario> saved;
    private Scenario committed;

    /** Starts on a room. {@code refusals} hears why an edit can't be made. */
    public EditedRoom(Scenario first, Consumer<String> refusals) {
        this.refusals = refusals;
        history = new History(first, HISTORY_BYTES);
        saved = Optional.of(first);
        committed = first;
        wave.set(first.wave());
        wave.onChange(this::dropDraft);
        room = new Value<>(first);
        status = new Value<>(new Status(first, first.wave(), false, Optional.empty(), Optional.empty()));
    }

    /** Returns the room as it stands in the history, at the {@link #wave} on show. */
    public Scenario committed() {
        return committed;
    }

    /** Starts afresh on another room, which is {@code safe} if nothing is lost by closing it unchanged. */
    public void replace(Scenario other, boolean safe) {
        history = new History(other, HISTORY_BYTES);
        saved = safe ? Optional.of(other) : Optional.empty();
        wave.set(other.wave());
        dropDraft();
        replaced.forEach(Runnable::run);
    }

    /** Puts another form of the same room in its place, with no history and nothing to save. */
    public void swap(Scenario other) {
        history = new History(other.atWave(history.present().wave()), HISTORY_BYTES);
        saved = Optional.of(history.present());
        dropDraft();
    }

    /** Calls back whenever another room has taken this one's place, which no edit does. */
    public void onReplace(Runnable action) {
        replaced.add(action);
    }

    /** Shows an edit of the committed room. One that would break the room is refused, and the last draft stays. */
    public boolean draft(UnaryOperator<Scenario> edit) {
        Scenario edited;
        try {
            edited = edit.apply(committed());
        } catch (IllegalArgumentException refused) {
            refusals.accept(String.valueOf(refused.getMessage()));
            return false;
        }
        room.set(edited.atWave(wave.get()));
        return true;
    }

    /** Makes the draft one step of the history, unless it changes nothing. */
    public void commit(String name) {
        if (!room.get().equals(committed())) {
            // So that the same loss is told again.
            losses.set(Optional.empty());
            losses.set(Losses.between(committed(), room.get()));
            history.add(name, room.get().atWave(history.present().wave()));
        }
        dropDraft();
    }

    /** Makes an edit in one step, and returns whether it was allowed. */
    public boolean apply(String name, UnaryOperator<Scenario> edit) {
        boolean allowed = draft(edit);
        if (allowed) {
            commit(name);
        }
        return allowed;
    }

    public void dropDraft() {
        committed = history.present().atWave(wave.get());
        room.set(committed);
        status.set(new Status(
                history.present(),
                wave.get(),
                !saved.equals(Optional.of(history.present())),
                history.undoName(),
                history.redoName()));
    }

    public void undo() {
        history.undo();
        dropDraft();
    }

    public void redo() {
        history.redo();
        dropDraft();
    }

    public void markSaved() {
        saved = Optional.of(history.present());
        dropDraft();
    }

    /** Notes that the room's file no longer holds it. */
    public void markUnsaved() {
        saved = Optional.empty();
        dropDraft();
    }
}
