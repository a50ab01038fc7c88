package dev.heathold.editor.model;

import dev.heathold.editor.document.Area;
import dev.heathold.editor.document.Document;
import dev.heathold.editor.document.Painting;
import dev.heathold.editor.document.Recovery;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Ink;
import dev.heathold.format.AtomicFile;
import dev.heathold.format.FileException;
import dev.heathold.format.importers.Examples;
import dev.heathold.format.importers.ImportOptions;
import dev.heathold.format.importers.MapFiles;
import dev.heathold.format.importers.Opened;
import dev.heathold.format.scenario.ScenarioWriter;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Opens and saves rooms, and sees that no work is lost on the way. */
public final class RoomFiles {
    public static final String SAVE = "Save";
    public static final String DISCARD = "Discard";
    public static final String RECOVER = "Recover";
    private static final String REPLACE = "Replace";

    /** Where Save writes. An example, an import and a new room have no such place yet. */
    public final Value<Optional<Path>> file = Value.empty();

    public final Value<Boolean> changedOnDisk = new Value<>(false);

    /** How the room's file was read, and what was doubtful in it. */
    public final Value<List<String>> remarks = new Value<>(List.of());

    private final Workspace work;
    private final Recompute<Boolean> keeping;
    private Optional<Path> importedFrom = Optional.empty();
    private Optional<Stamp> stamp = Optional.empty();
    private boolean hasComments;

    private record Stamp(long modified, long size) {
        static Stamp of(Path path) {
            return new Stamp(path.toFile().lastModified(), path.toFile().length());
        }
    }

    RoomFiles(Workspace work) {
        this.work = work;
        keeping = new Recompute<>(work.jobs);
        work.document.status.onChange(this::keepCopy);
        work.document.status.watch(status -> {
            if (status.modified() && file.get().map(RoomFiles::savedNotice).equals(Optional.of(work.notice.get()))) {
                work.notice.set("");
            }
        });
        keeping.result.watch(kept -> {
            if (!kept.orElse(true)) {
                work.notice.set("No recovery copy can be kept, so save often.");
            }
        });
    }

    /** Returns what to call the room. */
    public String title() {
        String name = work.document.committed().name();
        return file.get()
                .map(path -> path.getFileName().toString())
                .orElse(name.isBlank() ? "Untitled" : name + " (untitled)");
    }

    /** Starts an empty room inside four walls. */
    public void create(int width, int height) {
        Grid grid = Grid.builder(width, height, Tile.FLOOR).build();
        if (mayDiscard()) {
            start(
                    Painting.tiles(Scenario.of(grid), new Area(grid).addOutline(grid.bounds(), 1), Tile.WALL),
                    Optional.empty(),
                    true);
            work.toolbox.paintWith(Ink.WALL);
        }
    }

    public void openExample(String name) {
        if (mayDiscard()) {
            start(Examples.read(name), Optional.empty(), true);
        }
    }

    public void open() {
        work.dialogs.chooseToOpen(near()).ifPresent(this::open);
    }

    public void open(Path path) {
        work.longJobs.start("Opening", workers -> MapFiles.preview(path, ImportOptions.DEFAULTS), first -> {
            Optional<Opened> opened = first.opened();
            if (ImportChoice.isOffered(first)) {
                opened = work.dialogs.chooseImport(new ImportChoice(path, first, work.jobs));
            } else {
                first.failure().ifPresent(failure -> Workspace.report(work.dialogs, failure));
            }
            if (opened.isPresent() && mayDiscard()) {
                show(opened.get());
                // The import's dialog has said all that already.
                remarks.set(ImportChoice.isOffered(first) ? List.of() : remarks.get());
            }
        });
    }

    /** Shows a file that has been read. Another tool's file opens untitled, so that it is never saved over. */
    public void show(Opened opened) {
        start(opened.scenario(), opened.imported() ? Optional.empty() : Optional.of(opened.path()), true);
        importedFrom = opened.imported() ? Optional.of(opened.path()) : Optional.empty();
        hasComments = opened.hasComments();
        remarks.set(ImportChoice.remarksOn(opened));
        work.preferences.remember(opened.path());
    }

    /** Takes what the file now holds, as an edit that can be undone. */
    public void reload() {
        file.get()
                .ifPresent(path -> work.longJobs.start("Reloading", workers -> MapFiles.open(path), opened -> {
                    work.document.apply("reload", room -> opened.scenario());
                    work.document.markSaved();
                    hasComments = opened.hasComments();
                    belongTo(Optional.of(path));
                }));
    }

    /** Keeps the room on screen, although its file has changed. */
    public void keepMine() {
        belongTo(file.get());
        work.document.markUnsaved();
    }

    public void checkDisk() {
        changedOnDisk.set(!file.get().map(Stamp::of).equals(stamp));
    }

    /** Saves the room, and returns whether it did. */
    public boolean save() {
        return file.get().map(this::saveTo).orElseGet(this::saveAs);
    }

    public boolean saveAs() {
        return work.dialogs
                .chooseToSave("Save the room", baseName() + ".json", near())
                .map(this::saveTo)
                .orElse(false);
    }

    private boolean saveTo(Path path) {
        if (isSame(importedFrom, path)) {
            work.dialogs.tell(
                    "Choose another name",
                    path + " is the map that this room was imported from, which is never overwritten.");
            return false;
        }
        checkDisk();
        if (isSame(file.get(), path) && !mayOverwrite()) {
            return false;
        }
        try {
            AtomicFile.write(path, ScenarioWriter.write(work.document.committed()));
        } catch (FileException failure) {
            work.dialogs.tell(
                    "The room wasn't saved",
                    failure.getMessage() + "\n\nIt is still open. Try Save as, in another place.");
            return false;
        }
        hasComments = false;
        belongTo(Optional.of(path));
        work.document.markSaved();
        work.preferences.remember(path);
        work.notice.set(savedNotice(path));
        return true;
    }

    private static String savedNotice(Path path) {
        return "Saved " + path;
    }

    private boolean mayOverwrite() {
        return (!changedOnDisk.get()
                        || agrees(
                                title() + " has changed on disk",
                                "Saving replaces those changes with the room on screen."))
                && (!hasComments
                        || agrees(
                                title() + " has comments",
                                "Saving writes the file afresh, without them. Save as keeps the original."));
    }

    private boolean agrees(String question, String detail) {
        return work.dialogs.ask(question, detail, REPLACE).isPresent();
    }

    /** Returns whether the room may go, having offered to save any changes. */
    public boolean mayDiscard() {
        return !work.document.status.get().modified()
                || work.dialogs
                        .ask(
                                "Save the changes to " + title() + "?",
                                "They are lost if you discard them.",
                                SAVE,
                                DISCARD)
                        .map(answer -> answer.equals(DISCARD) || save())
                        .orElse(false);
    }

    /** Offers the work that a crashed editor left behind. Work that isn't asked for or discarded stays for next time. */
    public void offerRecovery() {
        for (Recovery.Orphan orphan : work.recovery.orphans()) {
            String name = orphan.file().map(Path::toString).orElse("an untitled room");
            Optional<String> answer = work.dialogs.ask(
                    "Recover your unsaved work?",
                    "Heathold stopped before the changes to " + name + " were saved.",
                    RECOVER,
                    DISCARD);
            if (answer.equals(Optional.of(RECOVER))) {
                start(MapFiles.open(orphan.copy()).scenario(), orphan.file(), false);
                hasComments = orphan.file()
                        .flatMap(path ->
                                MapFiles.preview(path, ImportOptions.DEFAULTS).opened())
                        .filter(Opened::hasComments)
                        .isPresent();
                // Its own copy comes first, so that there is never a moment with none.
                work.recovery.keep(work.document.committed(), orphan.file());
                orphan.discard();
                return;
            }
            answer.ifPresent(discard -> orphan.discard());
        }
    }

    private void start(Scenario room, Optional<Path> path, boolean safe) {
        importedFrom = Optional.empty();
        hasComments = false;
        remarks.set(List.of());
        belongTo(path);
        work.start(room, safe);
    }

    private void belongTo(Optional<Path> path) {
        stamp = path.map(Stamp::of);
        file.set(path);
        changedOnDisk.set(false);
    }

    private void keepCopy() {
        Document.Status status = work.document.status.get();
        Optional<Path> path = file.get();
        keeping.request(() -> {
            try {
                if (status.modified()) {
                    work.recovery.keep(status.room(), path);
                } else {
                    work.recovery.clear();
                }
                return true;
            } catch (FileException unwritable) {
                return false;
            }
        });
    }

    /** Returns whether a file is the room's own, or the one that it was imported from. */
    boolean isSource(Path path) {
        return isSame(file.get(), path) || isSame(importedFrom, path);
    }

    Optional<Path> near() {
        return file.get().or(() -> work.preferences.recent.get().stream().findFirst());
    }

    String baseName() {
        String name = work.document
                .committed()
                .name()
                .strip()
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]+", "-");
        return file.get()
                .map(path -> path.getFileName().toString().replaceFirst("\\.[^.]*$", ""))
                .orElse(name.isEmpty() ? "room" : name);
    }

    private static boolean isSame(Optional<Path> known, Path path) {
        try {
            return known.isPresent() && Files.isSameFile(known.get(), path);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }
}
