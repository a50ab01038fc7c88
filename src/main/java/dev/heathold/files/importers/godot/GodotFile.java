package dev.heathold.files.importers.godot;

import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.TreeBudget;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A scene or a resource file, and the way from it to the others of its project. */
final class GodotFile {
    private static final String PROJECT = "res://";

    /** What all the files of one import share. */
    private record Shared(
            Map<Path, GodotFile> opened,
            Map<String, Optional<Path>> found,
            List<Path> roots,
            TreeBudget budget,
            ImportLog log) {}

    final Path path;
    final List<GodotText.Block> blocks;
    private final Shared shared;
    private final Map<String, String> references = new HashMap<>();
    private final Map<String, Properties> resources = new HashMap<>();

    static GodotFile read(InputFile file, ImportLog log) throws IOException {
        // A scene that was copied out of its project may still have its files around it.
        List<Path> folders = log.shelf.foldersAround(file.path()).toList();
        List<Path> roots = folders.stream()
                .filter(folder -> log.shelf.holds(folder.resolve("project.godot")))
                .findFirst()
                .map(List::of)
                .orElse(folders);
        return new GodotFile(file, new Shared(new HashMap<>(), new HashMap<>(), roots, new TreeBudget(), log));
    }

    private GodotFile(InputFile file, Shared shared) throws IOException {
        this.shared = shared;
        path = file.path();
        blocks = GodotText.read(file, shared.budget);
        for (GodotText.Block block : blocks) {
            Json.Members heading = block.heading();
            if (block.tag().equals("ext_resource")) {
                references.put(heading.text("id"), heading.text("path"));
            } else if (block.tag().equals("sub_resource")) {
                resources.put(heading.text("id"), new Properties(heading.text("type")).with(block, this));
            } else if (block.tag().equals("resource")) {
                resources.put("", new Properties(blocks.get(0).heading().text("type")).with(block, this));
            }
        }
    }

    /** Godot 3 saves format 2. */
    boolean isGodot3() {
        return blocks.get(0).heading().number("format", 3) < 3;
    }

    String reference(String id) {
        return references.getOrDefault(id, "");
    }

    Optional<Properties> inner(String id) {
        if (!resources.containsKey(id)) {
            shared.log.warn(RemarkKind.MISSING_FILE, "a sub-resource is missing", SafeText.quoted(id));
        }
        return Optional.ofNullable(resources.get(id));
    }

    /** Returns what a resource file holds. */
    Optional<Properties> resource() {
        return Optional.ofNullable(resources.get(""));
    }

    Optional<Path> find(String reference) {
        return !reference.startsWith(PROJECT)
                ? shared.log.shelf.find(path, reference)
                : shared.found.computeIfAbsent(
                        reference,
                        unused -> shared.roots.stream()
                                .flatMap(root -> shared
                                        .log
                                        .shelf
                                        .find(root.resolve("project.godot"), reference.substring(PROJECT.length()))
                                        .stream())
                                .findFirst());
    }

    /** Opens a file that this one refers to, or warns that it can't. */
    Optional<GodotFile> open(String reference) {
        Optional<Path> found = find(reference).map(Path::normalize);
        if (found.isEmpty()) {
            shared.log.warn(
                    RemarkKind.MISSING_FILE, "a file is missing, so what it holds is unknown", '"' + reference + '"');
        } else if (!reference.endsWith(".tscn") && !reference.endsWith(".tres")) {
            shared.log.warn(
                    RemarkKind.MISSING_FILE,
                    "a file isn't saved as .tscn or .tres, so what it holds is unknown",
                    '"' + reference + '"');
            return Optional.empty();
        }
        return found.map(file -> shared.opened.computeIfAbsent(
                file,
                unused -> shared.log.shelf.read(shared.log.drawsOn(file), input -> new GodotFile(input, shared))));
    }
}
