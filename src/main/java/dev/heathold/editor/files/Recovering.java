package dev.heathold.editor.files;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Recovery;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.files.FileException;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.link.Preview;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.Optional;

/** Keeps a recovery copy after each edit, and offers those that a crashed editor left behind. */
public final class Recovering {
    public static final String RECOVER = "Recover";

    private final Recovery recovery;
    private final EditedRoom edited;
    private final RoomFile file;
    private final Dialogs dialogs;
    private final Recompute<Boolean> keeping;

    public Recovering(
            Recovery recovery, EditedRoom edited, RoomFile file, Jobs jobs, Dialogs dialogs, Value<String> notice) {
        this.recovery = recovery;
        this.edited = edited;
        this.file = file;
        this.dialogs = dialogs;
        keeping = new Recompute<>(jobs);
        edited.status.onChange(this::keepCopy);
        keeping.result.watch(kept -> {
            if (!kept.orElse(true)) {
                notice.set("No recovery copy can be kept, so save often.");
            }
        });
    }

    /** Offers the work that was left behind. Work that isn't asked for or discarded stays for next time. */
    public void offer() {
        for (Recovery.Orphan orphan : recovery.orphans()) {
            String name = orphan.file().map(Path::toString).orElse("an untitled room");
            Optional<String> answer = dialogs.ask(
                    "Recover your unsaved work?",
                    "Heathold stopped before the changes to " + name + " were saved.",
                    RECOVER,
                    Saving.DISCARD);
            if (answer.equals(Optional.of(RECOVER))) {
                recover(orphan);
                return;
            }
            answer.ifPresent(discard -> orphan.discard());
        }
    }

    private void recover(Recovery.Orphan orphan) {
        Scenario room = MapFiles.open(orphan.copy()).scenario();
        file.forget(Optional.empty());
        orphan.file().ifPresent(path -> file.adopt(path, hasComments(path)));
        file.expect(orphan.stamp());
        edited.replace(room, false);
        // Its own copy comes first, so that there is never a moment with none.
        recovery.keep(room, orphan.file(), orphan.stamp());
        orphan.discard();
    }

    private static boolean hasComments(Path path) {
        return Preview.of(path, ImportOptions.DEFAULTS)
                .opened()
                .filter(Opened::hasComments)
                .isPresent();
    }

    private void keepCopy() {
        EditedRoom.Status status = edited.status.get();
        Optional<Path> path = file.path.get();
        String stamp = file.stamp();
        keeping.request(() -> {
            try {
                if (status.modified()) {
                    recovery.keep(status.room(), path, stamp);
                } else {
                    recovery.clear();
                }
                return true;
            } catch (FileException unwritable) {
                return false;
            }
        });
    }
}
