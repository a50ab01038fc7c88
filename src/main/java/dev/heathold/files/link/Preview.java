package dev.heathold.files.link;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.importers.MapReader;
import dev.heathold.scenario.SourceLink;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One try at opening a file. It has either {@code opened} or {@code failure}, and in both cases lists as much of the
 * file as was read, so that a user can choose and try again.
 */
public record Preview(Contents contents, Optional<Opened> opened, Optional<FileException> failure) {
    /** A dialog calls this with {@link ImportOptions#DEFAULTS}, offers the contents, and calls it after each choice. */
    public static Preview of(Path path, ImportOptions options) {
        return of(path, new MapReader(options));
    }

    /** Imports a linked level again. A pick that finds nothing is only a warning, since its part may have been deleted. */
    public static Preview of(SourceLink link) {
        return ofLevel(Links.existingFileOf(link), new MapReader(Links.optionsOf(link), true));
    }

    public static Preview ofLevel(Path path, MapReader reader) {
        Preview preview = of(path, reader);
        if (preview.opened.filter(opened -> !opened.imported()).isPresent()) {
            throw new FileException(path, "this is a scenario, and a link must lead to a level");
        }
        return preview;
    }

    /** Returns what was opened, or throws why it wasn't. */
    public Opened orThrow() {
        return opened.orElseThrow(failure::orElseThrow);
    }

    private static Preview of(Path path, MapReader reader) {
        try {
            Opened opened = MapFiles.open(path, reader);
            return new Preview(reader.contents(), Optional.of(opened), Optional.empty());
        } catch (FileException failure) {
            return new Preview(reader.contents(), Optional.empty(), Optional.of(failure));
        }
    }
}
