package dev.heathold.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A file can't be read or written. The message is for the user: the place, the cause and, if there is one, the fix. */
public final class FileException extends RuntimeException {
    private final @Nullable String file;
    private final Remark remark;

    /** For a reader that knows the line, from 1, or 0 for none. Whoever opened the file adds its name. */
    public FileException(int line, String problem) {
        this(new Remark(RemarkKind.REFUSED, line, problem, List.of()));
    }

    /** For a problem with a whole file. */
    public FileException(Path file, String problem) {
        this(file.toString(), Remark.of(RemarkKind.REFUSED, problem), null);
    }

    /** For a problem that other import options may put right. */
    public FileException(Remark remark) {
        this(null, remark, null);
    }

    private FileException(@Nullable String file, Remark remark, @Nullable Throwable cause) {
        super(message(file, remark), cause);
        this.file = file;
        this.remark = remark;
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
        return new FileException(
                file.toString(), Remark.of(RemarkKind.REFUSED, "can't " + verb + " it: " + reason), failure);
    }

    private static String message(@Nullable String file, Remark remark) {
        String sentence = remark + (remark.fact().endsWith("?") ? "" : ".");
        return file == null ? sentence : file + (remark.line() > 0 ? ", " : ": ") + sentence;
    }

    /** Names the file, unless the fault already lies in another one that it refers to. */
    public FileException in(Path path) {
        return file != null ? this : new FileException(path.toString(), remark, this);
    }

    /** Returns the name of the file at fault, which may be one that the opened map refers to. */
    public Optional<String> file() {
        return Optional.ofNullable(file);
    }

    /** Returns the line, from 1, or 0 if no one line is at fault. */
    public int line() {
        return remark.line();
    }

    /** Returns the message without the file and the line. */
    public String problem() {
        return remark.fact();
    }

    /** Returns the refusal as a value, with the import options that may put it right. */
    public Remark remark() {
        return remark;
    }
}
