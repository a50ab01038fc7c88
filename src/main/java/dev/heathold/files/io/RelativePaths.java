package dev.heathold.files.io;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;

/** The paths by which one file refers to another. */
public final class RelativePaths {
    private RelativePaths() {}

    /** Returns nothing for what can be no path here, or names another machine. */
    public static Optional<Path> parse(String reference) {
        String name = reference.replace('\\', '/');
        try {
            return name.startsWith("//") ? Optional.empty() : Optional.of(Path.of(name));
        } catch (InvalidPathException impossibleName) {
            return Optional.empty();
        }
    }

    /** Returns a file's whole path with the links among its folders followed, since ".." follows them too. */
    public static Path whole(Path file) {
        Path absolute = file.toAbsolutePath();
        Path folder = absolute.getParent();
        try {
            return folder == null ? absolute : folder.toRealPath().resolve(absolute.getFileName());
        } catch (IOException noSuchFolder) {
            return absolute.normalize();
        }
    }

    public static Optional<Path> resolve(Path holder, String reference) {
        return parse(reference).map(path -> whole(holder).resolveSibling(path).normalize());
    }

    /** Returns the reference that leads from a file to a whole path, with forward slashes. */
    public static String from(Path holder, Path target) {
        Path folder = whole(holder).getParent();
        return (folder != null && Objects.equals(folder.getRoot(), target.getRoot())
                        ? folder.relativize(target)
                        : target)
                .toString()
                .replace(File.separatorChar, '/');
    }

    /** Returns what a relative reference must become when its file is copied elsewhere. */
    public static String moved(String reference, Path holder, Path copy) {
        boolean stays = reference.isEmpty()
                || reference.contains(":")
                || Objects.equals(whole(holder).getParent(), whole(copy).getParent())
                || parse(reference).filter(path -> !path.isAbsolute()).isEmpty();
        return stays
                ? reference
                : resolve(holder, reference).map(target -> from(copy, target)).orElse(reference);
    }

    public static boolean isSameFile(Path one, Path other) {
        try {
            return Files.isSameFile(one, other);
        } catch (IOException oneIsMissing) {
            return false;
        }
    }
}
