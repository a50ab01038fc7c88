package dev.heathold.editor.files;

import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.files.FileException;
import dev.heathold.files.Opened;
import dev.heathold.files.Remark;
import dev.heathold.files.link.Links;
import dev.heathold.files.link.Preview;
import dev.heathold.files.link.Refresh;
import dev.heathold.scenario.SourceLink;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Follows the level that the room is linked to: each change in it becomes one step that can be undone. */
public final class LiveLink {
    public final Value<Optional<LevelArt>> art = Value.empty();
    public final Value<Boolean> showsArt = new Value<>(true);

    /** Why the level can't be followed, or nothing. */
    public final Value<String> warning;

    private record Reading(Optional<Opened> level, String trouble, Optional<LevelArt> art, List<Path> files) {}

    /** What is followed, apart from how it last was. */
    private record Target(String file, Map<String, List<String>> picks) {}

    private final EditedRoom edited;
    private final RoomFile file;

    private final Jobs jobs;
    private final LongJobs longJobs;
    private final Dialogs dialogs;
    private final Value<String> notice;
    private final Recompute<Reading> reading;
    private Optional<Target> target = Optional.empty();
    private Map<Path, FileStamp> stamps = Map.of();

    public LiveLink(
            EditedRoom edited, RoomFile file, Jobs jobs, LongJobs longJobs, Dialogs dialogs, Value<String> notice) {

        this.edited = edited;
        this.file = file;

        this.jobs = jobs;
        this.longJobs = longJobs;
        this.dialogs = dialogs;
        this.notice = notice;
        reading = new Recompute<>(jobs);
        reading.result.onChange(() -> reading.result.get().ifPresent(this::take));
        warning = reading.result.map(last -> last.filter(read -> read.level.isEmpty())
                .map(failed -> "The room is as it was, since its level can't be read: " + failed.trouble)
                .orElse(""));
        edited.status.onChange(this::follow);
        edited.onReplace(() -> {
            target = Optional.empty();
            forget();
            follow();
        });
    }

    private Optional<SourceLink> link() {
        return edited.committed().link();
    }

    public boolean isLinked() {
        return link().isPresent();
    }

    private void forget() {
        stamps = Map.of();
        reading.clear();
        art.set(Optional.empty());
    }

    private void follow() {
        Optional<Target> now = link().map(link -> new Target(link.file(), link.picks()));
        if (!now.equals(target)) {
            target = now;
            forget();
            link().ifPresent(link -> read(link, Links.fileOf(link).stream().toList()));
        }
    }

    /** Looks whether the level, or a file that it draws on, has changed. It waits for a drag to end. */
    public void check() {
        boolean hasChanged = stamps.entrySet().stream()
                .anyMatch(stamp -> !FileStamp.of(stamp.getKey()).equals(stamp.getValue()));
        if (hasChanged && !isDragging() && !reading.stale.get()) {
            link().ifPresent(link -> read(link, List.copyOf(stamps.keySet())));
        }
    }

    private boolean isDragging() {
        return !edited.room.get().equals(edited.committed());
    }

    private void read(SourceLink link, List<Path> files) {
        stamps = new HashMap<>();
        files.forEach(path -> stamps.put(path, FileStamp.of(path)));
        reading.request(() -> {
            try {
                Preview level = Preview.of(link);
                return new Reading(
                        level.opened().map(Opened::linked),
                        level.failure().map(FileException::getMessage).orElse(""),
                        LevelArt.of(level),
                        level.contents().files());
            } catch (FileException unreadable) {
                return new Reading(
                        Optional.empty(), String.valueOf(unreadable.getMessage()), Optional.empty(), List.of());
            }
        });
    }

    private void take(Reading read) {
        read.files.forEach(path -> stamps.computeIfAbsent(path, FileStamp::of));
        read.files.forEach(file::spare);
        read.level.ifPresent(level -> {
            art.set(read.art);
            boolean isNew = link().flatMap(old -> level.scenario().link().map(fresh -> Links.hasChanged(old, fresh)))
                    .orElse(false);
            if (isNew && isDragging()) {
                stamps.replaceAll((path, stamp) -> FileStamp.NEVER);
            } else if (isNew) {
                refresh("the level's changes", level);
            }
        });
    }

    private void refresh(String edit, Opened level) {
        if (!isLinked() || level.scenario().link().isEmpty()) {
            return;
        }
        try {
            Refresh refresh = new Refresh(edited.committed(), level.scenario());
            edited.apply(edit, room -> refresh.scenario());
            file.remarks.set(Stream.concat(refresh.warnings().stream(), level.warnings().stream())
                    .map(Remark::toString)
                    .toList());
            notice.set("Took " + level.file().map(Path::getFileName).orElseThrow() + " as it is now. Undo goes back.");
        } catch (FileException misfit) {
            file.remarks.set(List.of(misfit.problem()));
        }
    }

    /** Lets a person pick again what is what in the level. The room's set-up stays. */
    public void pickAgain() {
        link().ifPresent(link -> longJobs.start(
                "Reading the level",
                workers -> Preview.of(link),
                first -> dialogs.chooseImport(
                                new ImportChoice(Links.existingFileOf(link), Links.optionsOf(link), first, jobs))
                        .ifPresent(level -> refresh("the picks", level.linked()))));
    }

    public void unlink() {
        edited.apply("the end of the link", room -> room.toBuilder().link(null).build());
    }
}
