package dev.heathold.files.importers.godot;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Shelf;
import dev.heathold.files.io.InputFile;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the files that a project's scenes refer to. As in Godot, a file's uid counts before its path, which may be stale. */
final class GodotProject {
    private static final String MARK = "project.godot";
    private static final String RESOURCES = "res://";
    private static final String UID = "uid://";

    /** A scene or a resource has its uid in its heading. Any other file has it in one beside it. */
    private static final Pattern HAS_HEADING = Pattern.compile("(?is).*\\.(tscn|tres)");

    private static final Pattern SIDECAR = Pattern.compile("(?s)(.+)\\.(uid|import)");
    private static final Pattern OWN_UID =
            Pattern.compile("(?m)^(?:\\[gd_(?:scene|resource)\\b[^\\]]*?\\buid=\"|uid=\"|)(uid://\\w+)");

    /** How one file names another. The uid may be empty, or stand in the path's place. */
    record Reference(String path, String uid) {
        static final Reference NONE = new Reference("", "");

        Reference {
            uid = uid.isEmpty() && path.startsWith(UID) ? path : uid;
        }

        boolean isEmpty() {
            return path.isEmpty() && uid.isEmpty();
        }
    }

    private final Shelf shelf;

    /** What {@code res://} may stand for, the likeliest first. */
    private final List<Path> roots;

    private final boolean isWhole;
    private final Map<List<Object>, Optional<Path>> found = new HashMap<>();
    private @Nullable Map<String, Path> byUid;

    GodotProject(Path scene, Shelf shelf) {
        this.shelf = shelf;
        List<Path> folders = shelf.foldersAround(scene).toList();
        Optional<Path> root = folders.stream()
                .filter(folder -> shelf.holds(folder.resolve(MARK)))
                .findFirst();
        isWhole = root.isPresent();
        // A scene that was copied out of its project may still have its files around it.
        roots = root.map(List::of).orElse(folders);
    }

    static boolean isText(Path file) {
        return HAS_HEADING.matcher(file.toString()).matches();
    }

    Optional<Path> find(Path from, Reference reference) {
        return found.computeIfAbsent(List.of(from, reference), unused -> {
            Optional<Path> atPath = atPath(from, reference.path());
            boolean isSettled = reference.uid().isEmpty()
                    || atPath.filter(file ->
                                    !isWhole || !isText(file) || uidIn(file).equals(reference.uid()))
                            .isPresent();
            return isSettled
                    ? atPath
                    : Optional.ofNullable(uids().get(reference.uid())).or(() -> atPath);
        });
    }

    private Optional<Path> atPath(Path from, String path) {
        return !path.startsWith(RESOURCES)
                ? shelf.find(from, path)
                : roots.stream()
                        .flatMap(root -> shelf.find(root.resolve(MARK), path.substring(RESOURCES.length())).stream())
                        .findFirst();
    }

    /** The project is searched only once a path has failed. Godot skips a folder that is ignored, or is another project. */
    private Map<String, Path> uids() {
        if (byUid == null) {
            Map<String, Path> files = new HashMap<>();
            Predicate<Path> belongs =
                    folder -> !shelf.holds(folder.resolve(".gdignore")) && !shelf.holds(folder.resolve(MARK));
            for (Path file : roots.isEmpty() ? List.<Path>of() : shelf.filesUnder(roots.get(0), belongs)) {
                Matcher sidecar = SIDECAR.matcher(String.valueOf(file.getFileName()));
                if (isText(file)) {
                    files.putIfAbsent(uidIn(file), file);
                } else if (sidecar.matches()) {
                    shelf.find(file, sidecar.group(1)).ifPresent(owner -> files.putIfAbsent(uidIn(file), owner));
                }
            }
            byUid = files;
        }
        return byUid;
    }

    /** A file that can't be read has none. If the level needs it, opening it says why. */
    private String uidIn(Path file) {
        try {
            Matcher uid = OWN_UID.matcher(shelf.read(file, InputFile::opening));
            return uid.find() ? uid.group(1) : "";
        } catch (FileException unreadable) {
            return "";
        }
    }
}
