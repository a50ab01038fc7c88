package dev.heathold.editor.files;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.document.Preferences;
import dev.heathold.editor.state.Value;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.link.Links;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Where the room came from, and so what it is called and what may be written over. */
public final class RoomFile {
    /** Where Save writes. An example, an import and a new room have no such place yet. */
    public final Value<Optional<Path>> path = Value.empty();

    /** How the file was read, and what was doubtful in it. */
    public final Value<List<String>> remarks = new Value<>(List.of());

    private final EditedRoom edited;
    private final Preferences preferences;
    private Optional<Path> importedFrom = Optional.empty();
    private Optional<FileStamp> stamp = Optional.empty();
    private boolean hasComments;
    private final Set<Path> spared = new HashSet<>();

    public RoomFile(EditedRoom edited, Preferences preferences) {
        this.edited = edited;
        this.preferences = preferences;
    }

    /** Returns what to call the room. */
    public String title() {
        String name = edited.committed().name();
        return path.get()
                .map(own -> own.getFileName().toString())
                .orElse(name.isBlank() ? "Untitled" : name + " (untitled)");
    }

    /** Leaves the room with no file of its own. */
    void forget(Optional<Path> imported) {
        importedFrom = imported;
        hasComments = false;
        stamp = Optional.empty();
        path.set(Optional.empty());
        remarks.set(List.of());
    }

    /** Makes a file the room's own, as it now is on disk. */
    void adopt(Path own, boolean withComments) {
        hasComments = withComments;
        stamp = Optional.of(FileStamp.of(own));
        path.set(Optional.of(own));
    }

    /** Returns, as text, how its file was when the room was last read from it or saved. */
    String stamp() {
        return stamp.map(FileStamp::toString).orElse("");
    }

    /** Has its file count as changed, unless that still has an earlier {@link #stamp}. */
    void expect(String earlier) {
        stamp = stamp.map(now -> now.toString().equals(earlier) ? now : FileStamp.NEVER);
    }

    boolean hasComments() {
        return hasComments;
    }

    boolean hasChangedOnDisk() {
        return !path.get().map(FileStamp::of).equals(stamp);
    }

    boolean isOwn(Path other) {
        return isSame(path.get(), other);
    }

    boolean wasImportedFrom(Path other) {
        return isSame(importedFrom, other) || isSame(edited.committed().link().flatMap(Links::fileOf), other);
    }

    /** Notes a file that was read beside the room, such as a tileset, a rule file or a bot, so that nothing replaces it. */
    public void spare(Path read) {
        spared.add(read);
    }

    boolean isSpared(Path other) {
        return spared.stream().anyMatch(read -> RelativePaths.isSameFile(read, other));
    }

    /** Returns all that an export must not replace: the room's own file, and every file that it draws on. */
    public List<Path> sources() {
        return Stream.of(
                        path.get().stream(),
                        importedFrom.stream(),
                        edited.committed().link().flatMap(Links::fileOf).stream(),
                        spared.stream())
                .flatMap(paths -> paths)
                .toList();
    }

    public boolean isSource(Path other) {
        return sources().stream().anyMatch(source -> RelativePaths.isSameFile(source, other));
    }

    /** Returns a file in the folder that a file chooser should start in. */
    public Optional<Path> near() {
        return path.get().or(() -> preferences.recent.get().stream().findFirst());
    }

    public String baseName() {
        String name = edited.committed().name().strip().toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]+", "-");
        return path.get()
                .map(own -> own.getFileName().toString().replaceFirst("\\.[^.]*$", ""))
                .orElse(name.isEmpty() ? "room" : name);
    }

    private static boolean isSame(Optional<Path> known, Path other) {
        return known.isPresent() && RelativePaths.isSameFile(known.get(), other);
    }

    /** Returns its path, or its title if it has none. */
    public String nameInResults() {
        return path.get().map(Path::toString).orElse(title());
    }
}
