package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.NameEncoding;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the files that a map refers to, such as tilesets and levels. */
public final class LinkedFiles {
    private LinkedFiles() {}

    /** Reads one file. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(InputFile file) throws IOException;
    }

    /** Finds only a plain file: a map must not make Heathold wait on a device, or call another machine. */
    public static Optional<Path> find(Path from, String reference) {
        return RelativePaths.parse(reference).map(from::resolveSibling).filter(Files::isRegularFile);
    }

    /** As {@link #find}, for a file that the map can't do without. */
    public static Path require(Path from, Json reference, String what) {
        String name = reference.asText(what);
        if (NameEncoding.cannotSpell(name)) {
            throw reference.fault(what + " \"" + name + "\" " + NameEncoding.PROBLEM);
        }
        return find(from, name)
                .orElseThrow(() -> reference.fault(what + " \"" + name
                        + "\" is missing. Put it back at that place, counted from this file's folder"));
    }

    /** Reads a file, and names it in any fault. */
    public static <T> T read(Path path, Parser<T> parser) {
        try {
            InputFile file = InputFile.of(path);
            return parser.parse(file);
        } catch (IOException failure) {
            throw FileException.of(path, "read", failure);
        } catch (FileException fault) {
            throw fault.in(path);
        }
    }

    /** Returns the folders that a file lies in, from its own outward. */
    public static Stream<Path> foldersAround(Path file) {
        return Stream.iterate(file.toAbsolutePath().normalize().getParent(), Objects::nonNull, Path::getParent);
    }
}
