package dev.heathold.editor.files;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Preferences;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.files.FileException;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.Content;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.grid.Workers;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;

/** Saves the room, and asks before anything is lost: its changes, or what its file holds. */
public final class Saving {
    public static final String SAVE = "Save";
    public static final String DISCARD = "Discard";
    private static final String REPLACE = "Replace";

    private final EditedRoom edited;
    private final RoomFile file;
    private final DiskWatch disk;
    private final Preferences preferences;
    private final LongJobs longJobs;
    private final Dialogs dialogs;
    private final Value<String> notice;

    public Saving(
            EditedRoom edited,
            RoomFile file,
            DiskWatch disk,
            Preferences preferences,
            LongJobs longJobs,
            Dialogs dialogs,
            Value<String> notice) {
        this.edited = edited;
        this.file = file;
        this.disk = disk;
        this.preferences = preferences;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
        this.notice = notice;
        edited.status.watch(status -> {
            if (status.modified() && file.path.get().map(Saving::savedNotice).equals(Optional.of(notice.get()))) {
                notice.set("");
            }
        });
    }

    /** Saves the room, and returns whether it did. */
    public boolean save() {
        return file.path.get().map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        return dialogs.chooseToSave("Save the room", file.baseName() + ".json", file.near())
                .map(this::saveTo)
                .orElse(false);
    }

    /** Returns whether the room may go, having offered to save any changes. */
    public boolean mayDiscard() {
        return !edited.status.get().modified()
                || dialogs.ask(
                                "Save the changes to " + file.title() + "?",
                                "They are lost if you discard them.",
                                SAVE,
                                DISCARD)
                        .map(answer -> answer.equals(DISCARD) || save())
                        .orElse(false);
    }

    /** Asks where to write something that is made from the room. {@code ending} follows the room's name in the file's. */
    public void export(String title, String ending, Function<Workers, Content> content) {
        dialogs.chooseToSave(title, file.baseName() + ending, file.near()).ifPresent(path -> {
            if (file.isSource(path)) {
                dialogs.tell(
                        "Choose another name",
                        path + " is the room's own file, or one that it draws on, which an export never overwrites.");
                return;
            }
            longJobs.start(
                    "Exporting " + path.getFileName(),
                    workers -> {
                        AtomicFile.checkWritable(path);
                        AtomicFile.write(path, content.apply(workers));
                        return path;
                    },
                    written -> notice.set("Exported " + written));
        });
    }

    private boolean saveTo(Path path) {
        if (file.isSpared(path)) {
            dialogs.tell(
                    "Choose another name", path + " is a file that this room draws on, which is never overwritten.");
            return false;
        } else if (file.wasImportedFrom(path)) {
            dialogs.tell(
                    "Choose another name",
                    path + " is the map that this room was imported from, which is never overwritten.");
            return false;
        }
        disk.check();
        if (file.isOwn(path) && !mayOverwrite()) {
            return false;
        }
        try {
            AtomicFile.write(path, ScenarioWriter.write(edited.status.get().room()));
        } catch (FileException failure) {
            dialogs.tell(
                    "The room wasn't saved",
                    failure.getMessage() + "\n\nIt is still open. Try Save as, in another place.");
            return false;
        }
        file.adopt(path, false);
        disk.check();
        edited.markSaved();
        preferences.remember(path);
        notice.set(savedNotice(path));
        return true;
    }

    private static String savedNotice(Path path) {
        return "Saved " + path;
    }

    private boolean mayOverwrite() {
        return (!disk.changed.get()
                        || agrees(
                                file.title() + " has changed on disk",
                                "Saving replaces those changes with the room on screen."))
                && (!file.hasComments()
                        || agrees(
                                file.title() + " has comments",
                                "Saving writes the file afresh, without them. Save as keeps the original."));
    }

    private boolean agrees(String question, String detail) {
        return dialogs.ask(question, detail, REPLACE).isPresent();
    }
}
