package dev.heathold.files;

import dev.heathold.format.importers.Contents;
import dev.heathold.format.importers.MapReader;
import dev.heathold.grid.Internal;
import java.nio.file.Path;
import java.util.Optional;

/**
 * One try at opening a file. It has either {@code opened} or {@code failure}, and in both cases lists as much of the
 * file as was read, so that a user can choose and try again.
 */
@Internal
public record Preview(Contents contents, Optional<Opened> opened, Optional<FileException> failure) {
    /** A dialog calls this with {@link ImportOptions#DEFAULTS}, offers the contents, and calls it after each choice. */
    public static Preview of(Path path, ImportOptions options) {
        MapReader reader = new MapReader(options);
        try {
            Opened opened = MapFiles.open(path, reader);
            return new Preview(reader.contents(), Optional.of(opened), Optional.empty());
        } catch (FileException failure) {
            return new Preview(reader.contents(), Optional.empty(), Optional.of(failure));
        }
    }
}
