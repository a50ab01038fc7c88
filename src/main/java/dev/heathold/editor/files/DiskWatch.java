package dev.heathold.editor.files;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.files.MapFiles;

/** Notices when another program changes the room's file, and takes either side. */
public final class DiskWatch {
    public final Value<Boolean> changed = new Value<>(false);

    private final RoomFile file;
    private final EditedRoom edited;
    private final LongJobs longJobs;

    public DiskWatch(RoomFile file, EditedRoom edited, LongJobs longJobs) {
        this.file = file;
        this.edited = edited;
        this.longJobs = longJobs;
        edited.onReplace(this::check);
    }

    public void check() {
        changed.set(file.hasChangedOnDisk());
    }

    /** Takes what the file now holds, as an edit that can be undone. */
    public void reload() {
        file.path
                .get()
                .ifPresent(path -> longJobs.start("Reloading", workers -> MapFiles.open(path), opened -> {
                    edited.apply("reload", room -> opened.scenario());
                    edited.markSaved();
                    file.adopt(path, opened.hasComments());
                    check();
                }));
    }

    /** Keeps the room on screen, although its file has changed. */
    public void keepMine() {
        file.path.get().ifPresent(path -> file.adopt(path, file.hasComments()));
        check();
        edited.markUnsaved();
    }
}
