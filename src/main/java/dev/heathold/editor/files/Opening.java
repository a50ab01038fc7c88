package dev.heathold.editor.files;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.document.CellSet;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Painting;
import dev.heathold.editor.document.Preferences;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.Opened;
import dev.heathold.files.importers.Examples;
import dev.heathold.files.link.Preview;
import dev.heathold.files.scenario.Episode;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Weighting;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Starts on another room: a new one, an example, or a file. */
public final class Opening {
    /** The saved episode that came with the file that was last shown. */
    public final Value<Optional<Episode>> episode = Value.empty();

    private final EditedRoom edited;
    private final RoomFile file;
    private final Saving saving;
    private final Preferences preferences;
    private final Jobs jobs;
    private final LongJobs longJobs;
    private final Dialogs dialogs;

    public Opening(
            EditedRoom edited,
            RoomFile file,
            Saving saving,
            Preferences preferences,
            Jobs jobs,
            LongJobs longJobs,
            Dialogs dialogs) {
        this.edited = edited;
        this.file = file;
        this.saving = saving;
        this.preferences = preferences;
        this.jobs = jobs;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
    }

    /** Starts an empty room inside four walls, and returns whether the last room could go. */
    public boolean create(int width, int height) {
        Grid grid = Grid.builder(width, height, Tile.FLOOR).build();
        return startUntitled(Painting.tiles(
                Weighting.recommended(Scenario.of(grid)), new CellSet(grid).addOutline(grid.bounds(), 1), Tile.WALL));
    }

    public void openExample(String name) {
        startUntitled(Examples.read(name));
    }

    public void open() {
        dialogs.chooseToOpen("Open a room or a map", file.near()).ifPresent(this::open);
    }

    public void open(Path path) {
        longJobs.start("Opening", workers -> Preview.of(path, ImportOptions.DEFAULTS), first -> {
            Optional<Opened> opened = first.opened();
            if (ImportChoice.isOffered(first)) {
                opened = dialogs.chooseImport(new ImportChoice(path, ImportOptions.DEFAULTS, first, jobs));
            } else {
                first.failure().ifPresent(failure -> Workspace.report(dialogs, failure));
            }
            if (opened.isPresent() && saving.mayDiscard()) {
                show(opened.get());
                // The import's dialog has said all that already.
                file.remarks.set(ImportChoice.isOffered(first) ? List.of() : file.remarks.get());
            }
        });
    }

    /** Shows a file that has been read. Another tool's file opens untitled, so that it is never saved over, and so does an episode. */
    public void show(Opened opened) {
        boolean isSpared = opened.imported() || opened.episode().isPresent();
        file.forget(isSpared ? opened.file() : Optional.empty());
        if (!isSpared) {
            opened.file().ifPresent(path -> file.adopt(path, opened.hasComments()));
        }
        edited.replace(opened.linked().scenario(), true);
        file.remarks.set(ImportChoice.remarksOn(opened));
        opened.file().ifPresent(preferences::remember);
        episode.set(Optional.empty());
        episode.set(opened.episode());
    }

    public boolean hasFile() {
        return file.path.get().isPresent();
    }

    public boolean startUntitled(Scenario room) {
        boolean allowed = saving.mayDiscard();
        if (allowed) {
            file.forget(Optional.empty());
            edited.replace(room, true);
        }
        return allowed;
    }
}
