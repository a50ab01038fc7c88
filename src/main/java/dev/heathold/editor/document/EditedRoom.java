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

    /** The room as it stands in the history, without any draft. */
    public record Status(Scenario room, boolean modified, Optional<String> undo, Optional<String> redo) {}

    /** What is on screen: the draft if there is one. */
    public final Value<Scenario> room;

    public final Value<Status> status;

    private final Consumer<String> refusals;
    private final List<Runnable> replaced = new ArrayList<>();
    private History history;
    private Optional<Scenario> saved;

    /** Starts on a room. {@code refusals} hears why an edit can't be made. */
    public EditedRoom(Scenario first, Consumer<String> refusals) {
        this.refusals = refusals;
        history = new History(first, HISTORY_BYTES);
        saved = Optional.of(first);
        room = new Value<>(first);
        status = new Value<>(new Status(first, false, Optional.empty(), Optional.empty()));
    }

    public Scenario committed() {
        return history.present();
    }

    /** Starts afresh on another room, which is {@code safe} if nothing is lost by closing it unchanged. */
    public void replace(Scenario other, boolean safe) {
        history = new History(other, HISTORY_BYTES);
        saved = safe ? Optional.of(other) : Optional.empty();
        dropDraft();
        replaced.forEach(Runnable::run);
    }

    /** Puts another form of the same room in its place, with no history and nothing to save. */
    public void swap(Scenario other) {
        history = new History(other, HISTORY_BYTES);
        saved = Optional.of(other);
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
        room.set(edited);
        return true;
    }

    /** Makes the draft one step of the history, unless it changes nothing. */
    public void commit(String name) {
        if (!room.get().equals(committed())) {
            history.add(name, room.get());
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
        room.set(committed());
        status.set(new Status(
                committed(), !saved.equals(Optional.of(committed())), history.undoName(), history.redoName()));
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
        saved = Optional.of(committed());
        dropDraft();
    }

    /** Notes that the room's file no longer holds it. */
    public void markUnsaved() {
        saved = Optional.empty();
        dropDraft();
    }
}
