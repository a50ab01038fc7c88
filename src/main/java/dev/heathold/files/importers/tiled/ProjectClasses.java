package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Shelf;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Bulk;
import dev.heathold.files.json.Json;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The custom classes of the Tiled project that a map lies in. A map holds only the values that differ from theirs. */
final class ProjectClasses {
    private static final int MAX_FOLDERS_UP = 8;
    private static final int MAX_MEMBERS = 1000;
    private static final int MAX_CLASSES = 10_000;

    private final Path map;
    private final ImportLog log;
    private @Nullable Map<String, Json> members;
    private final Map<String, Map<String, String>> resolved = new HashMap<>();
    private int depth;

    ProjectClasses(Path map, ImportLog log) {
        this.map = map;
        this.log = log;
    }

    /** Returns a class's default values. The project is read only once a class is met. */
    Map<String, String> defaults(String className) {
        if (className.isEmpty()) {
            return Map.of();
        }
        if (members == null) {
            members = nearestProject().map(this::read).orElse(Map.of());
        }
        Json declared = members.get(className);
        // The empty entry ends the circle of a class that holds itself.
        if (declared != null && depth < MAX_FOLDERS_UP && resolved.putIfAbsent(className, Map.of()) == null) {
            depth++;
            Map<String, String> values = Traits.properties(declared, this::defaults);
            depth--;
            if (values.size() > MAX_MEMBERS) {
                throw new FileException(
                        0, "the project's class " + SafeText.quoted(className) + " is past the limit of 1,000 members");
            }
            resolved.put(className, values);
        }
        return resolved.getOrDefault(className, Map.of());
    }

    private Optional<Path> nearestProject() {
        return Shelf.DISK
                .foldersAround(map)
                .limit(MAX_FOLDERS_UP)
                .flatMap(folder -> projectIn(folder).stream())
                .findFirst();
    }

    private static Optional<Path> projectIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".tiled-project") && Files.isRegularFile(file))
                    .sorted()
                    .findFirst();
        } catch (IOException | UncheckedIOException closedToUs) {
            return Optional.empty();
        }
    }

    private Map<String, Json> read(Path project) {
        Map<String, Json> classes = new HashMap<>();
        try {
            Shelf.DISK
                    .read(
                            log.drawsOn(project),
                            file -> JsonReader.read(file, Bulk.NONE)
                                    .root()
                                    .asObject("a Tiled project")
                                    .objects("propertyTypes"))
                    .stream()
                    .limit(MAX_CLASSES)
                    .forEach(type ->
                            type.given("members").ifPresent(declared -> classes.put(type.text("name"), declared)));
        } catch (FileException broken) {
            log.warn(
                    RemarkKind.MISSING_FILE,
                    "the project can't be read, so its classes' defaults are unknown",
                    String.valueOf(broken.getMessage()));
        }
        return classes;
    }
}
