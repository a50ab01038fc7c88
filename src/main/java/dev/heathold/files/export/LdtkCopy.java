package dev.heathold.files.export;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Shelf;
import dev.heathold.files.io.Content;
import dev.heathold.files.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** An LDtk project with a layer of positions. Levels in separate files are copied too, to a folder named after the copy. */
public final class LdtkCopy {
    private static final List<String> PATHS = List.of("relPath", "bgRelPath", "__tilesetRelPath");
    private static final Set<String> KEYS = Set.of(
            "nextUid",
            "layers",
            "entities",
            "layerInstances",
            "identifier",
            "uid",
            "iid",
            "pxWid",
            "pxHei",
            "worldX",
            "worldY",
            "externalRelPath",
            "relPath",
            "bgRelPath",
            "__tilesetRelPath");
    private static final Pattern LEVEL = Pattern.compile("(/worlds/\\d+)?/levels/\\d+");

    private final Path source;
    private final Path copy;
    private final JsonSplices project;
    private final LdtkParts parts;
    private final Map<Path, Content> files = new LinkedHashMap<>();
    private final List<Path> levelFiles = new ArrayList<>();

    /** {@code ranked} names the level that has the positions, or is empty for the first. */
    public LdtkCopy(Path source, Path copy, Additions additions, String ranked) {
        this.source = source;
        this.copy = copy;
        project = new JsonSplices(source, KEYS);
        if (!project.hasList("/defs", "layers")) {
            throw new FileException(
                    source,
                    "a layer can't be added to one level's file. Open its project, with the level's name as the level");
        }
        parts = new LdtkParts(
                additions,
                Math.max(project.whole("", "nextUid"), project.above("uid")),
                project.having("identifier").stream()
                        .map(pointer -> project.text(pointer, "identifier"))
                        .collect(Collectors.toSet()));
        project.set("", "nextUid", parts.nextUid());
        project.add("/defs", "layers", true, List.of(parts.layerDefinition()));
        project.add("/defs", "entities", false, List.of(parts.entityDefinition()));
        rebase(project);
        List<String> levels = project.having("identifier").stream()
                .filter(LEVEL.asMatchPredicate())
                .toList();
        String chosen = levels.stream()
                .filter(level -> isNamed(level, ranked))
                .findFirst()
                .orElse("");
        levels.forEach(level -> addLayer(level, level.equals(chosen)));
        project.having("externalRelPath").stream()
                .filter(pointer -> pointer.startsWith("/defs"))
                .forEach(pointer -> project.rebase(pointer, "externalRelPath", source, copy));
        files.put(copy, project.file.content());
    }

    /** Returns the files to write, the project last. */
    public Map<Path, Content> files() {
        return files;
    }

    /** Returns the level files that were read. */
    public List<Path> levelFiles() {
        return levelFiles;
    }

    private boolean isNamed(String level, String wanted) {
        String name = project.text(level, "identifier");
        String world = project.text(level.substring(0, level.indexOf("/levels/")), "identifier");
        return wanted.isEmpty() || wanted.equalsIgnoreCase(name) || wanted.equalsIgnoreCase(world + "/" + name);
    }

    private void rebase(JsonSplices file) {
        PATHS.forEach(key -> file.having(key).forEach(pointer -> file.rebase(pointer, key, source, copy)));
    }

    private void addLayer(String level, boolean isRanked) {
        String elsewhere = project.text(level, "externalRelPath");
        if (elsewhere.isEmpty() || project.hasList(level, "layerInstances")) {
            project.add(level, "layerInstances", true, List.of(parts.layer(project, level, isRanked)));
            return;
        }
        Path original = Shelf.DISK.require(source, Json.of(elsewhere), "the level file");
        levelFiles.add(original);
        JsonSplices file = new JsonSplices(original, KEYS);
        file.add("", "layerInstances", true, List.of(parts.layer(file, "", isRanked)));
        rebase(file);
        String name =
                String.valueOf(copy.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "") + "/" + original.getFileName();
        project.set(level, "externalRelPath", name);
        files.put(copy.resolveSibling(name), file.file.content());
    }
}
