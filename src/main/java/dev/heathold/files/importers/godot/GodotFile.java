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

    /** What all the files of one import share. */
    private record Shared(Map<Path, GodotFile> opened, GodotProject project, TreeBudget budget, ImportLog log) {}

    final Path path;
    final List<GodotText.Block> blocks;
    private final Shared shared;
    private final Map<String, GodotProject.Reference> references = new HashMap<>();
    private final Map<String, Properties> resources = new HashMap<>();

    static GodotFile read(InputFile file, ImportLog log) throws IOException {
        return new GodotFile(
                file, new Shared(new HashMap<>(), new GodotProject(file.path(), log.shelf), new TreeBudget(), log));
    }

    private GodotFile(InputFile file, Shared shared) throws IOException {
        this.shared = shared;
        path = file.path();
        blocks = GodotText.read(file, shared.budget);
        for (GodotText.Block block : blocks) {
            Json.Members heading = block.heading();
            if (block.tag().equals("ext_resource")) {
                references.put(
                        heading.text("id"), new GodotProject.Reference(heading.text("path"), heading.text("uid")));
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

    GodotProject.Reference reference(String id) {
        return references.getOrDefault(id, GodotProject.Reference.NONE);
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

    Optional<Path> find(GodotProject.Reference reference) {
        return shared.project.find(path, reference);
    }

    /** Returns the name that a file has now, without its folder or its extension. */
    String nameOf(GodotProject.Reference reference) {
        String file = find(reference)
                .map(found -> String.valueOf(found.getFileName()))
                .orElse(reference.path());
        return file.substring(file.lastIndexOf('/') + 1).replaceFirst("\\.\\w+$", "");
    }

    /** Opens a file that this one refers to, or warns that it can't. */
    Optional<GodotFile> open(GodotProject.Reference reference) {
        Optional<Path> found = find(reference).map(Path::normalize);
        if (found.isEmpty()) {
            shared.log.warn(
                    RemarkKind.MISSING_FILE,
                    "a file is missing, so what it holds is unknown",
                    '"' + reference.path() + '"');
        } else if (!GodotProject.isText(found.get())) {
            shared.log.warn(
                    RemarkKind.MISSING_FILE,
                    "a file isn't saved as .tscn or .tres, so what it holds is unknown",
                    '"' + reference.path() + '"');
            return Optional.empty();
        }
        return found.map(file -> shared.opened.computeIfAbsent(
                file,
                unused -> shared.log.shelf.read(shared.log.drawsOn(file), input -> new GodotFile(input, shared))));
    }
}
