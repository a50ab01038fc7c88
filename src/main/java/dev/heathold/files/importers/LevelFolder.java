package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The levels in a folder and in those under it. */
public record LevelFolder(List<Path> levels, List<Path> passedOver) {
    private static final String LEVELS = "(?is).*\\.(json|tmx|tmj|ldtk|tscn|map)";

    /** These can be levels, but in a game's folder most are notes, tables and sprites. */
    private static final String DOUBTFUL = "(?is).*\\.(txt|csv|png)";

    /**
     * Lists them in the order of their paths. Hidden files and folders are left out, and links to folders aren't followed.
     *
     * @throws FileException if a folder can't be read
     */
    public static LevelFolder of(Path folder) {
        LevelFolder found = new LevelFolder(new ArrayList<>(), new ArrayList<>());
        found.add(folder);
        return found;
    }

    private void add(Path folder) {
        List<Path> entries;
        try (Stream<Path> listed = Files.list(folder)) {
            entries = listed.filter(
                            entry -> !String.valueOf(entry.getFileName()).startsWith("."))
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException failure) {
            throw FileException.of(folder, "read", failure);
        }
        for (Path entry : entries) {
            String name = String.valueOf(entry.getFileName());
            if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                add(entry);
            } else if (Files.isRegularFile(entry) && (name.matches(LEVELS) || name.matches(DOUBTFUL))) {
                (name.matches(LEVELS) && !isOtherJson(entry) ? levels : passedOver).add(entry);
            }
        }
    }

    /** Sound JSON with no map in it, such as a rule file. A broken file may be a level, and must fail the check. */
    private static boolean isOtherJson(Path file) {
        try {
            return file.toString().toLowerCase(Locale.ROOT).endsWith(".json")
                    && Shelf.DISK.read(file, MapReader::isJsonWithNoMap);
        } catch (FileException broken) {
            return false;
        }
    }
}
