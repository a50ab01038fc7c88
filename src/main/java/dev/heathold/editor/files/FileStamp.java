package dev.heathold.editor.files;

import java.nio.file.Path;

/** Enough of a file to tell that it has changed. A missing file has one too. */
public record FileStamp(long modified, long size) {
    /** No file has this. */
    static final FileStamp NEVER = new FileStamp(-1, -1);

    public static FileStamp of(Path path) {
        return new FileStamp(path.toFile().lastModified(), path.toFile().length());
    }
}
