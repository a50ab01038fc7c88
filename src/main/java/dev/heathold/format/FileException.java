package dev.heathold.format;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A file can't be read or written. The message is for the user: the place, the cause and, if there is one, the fix. */
public final class FileException extends RuntimeException {
    private final @Nullable String file;
    private final int line;
    private final String problem;

    /** For a reader that knows the line, from 1, or 0 for none. Whoever opened the file adds its name. */
    public FileException(int line, String problem) {
        this(null, line, problem, null);
    }

    public FileException(Path file, String problem) {
        this(file.toString(), 0, problem, null);
    }

    private FileException(@Nullable String file, int line, String problem, @Nullable Throwable cause) {
        super(place(file, line) + problem + (problem.endsWith("?") ? "" : "."), cause);
        this.file = file;
        this.line = line;
        this.problem = problem;
    }

    /** Explains what the system refused, where {@code verb} is "read" or "write". */
    public static FileException of(Path file, String verb, IOException failure) {
        String reason = failure.getMessage();
        if (failure instanceof NoSuchFileException) {
            reason = verb.equals("read") ? "there is no such file" : "its folder doesn't exist";
        } else if (failure instanceof AccessDeniedException) {
            reason = "permission is denied";
        } else if (failure instanceof FileSystemException system && system.getReason() != null) {
            reason = system.getReason();
        }
        return new FileException(file.toString(), 0, "can't " + verb + " it: " + reason, failure);
    }

    private static String place(@Nullable String file, int line) {
        if (file == null) {
            return line > 0 ? "line " + line + ": " : "";
        }
        return file + (line > 0 ? ", line " + line : "") + ": ";
    }

    /** Names the file, unless the fault already lies in another one that it refers to. */
    public FileException in(Path path) {
        return file != null ? this : new FileException(path.toString(), line, problem, this);
    }
}
