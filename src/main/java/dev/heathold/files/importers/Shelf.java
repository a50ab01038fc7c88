package dev.heathold.files.importers;

import dev.heathold.files.Assets;
import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.io.NameEncoding;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.json.Json;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where the files that a map refers to are looked for: on disk, or among a game's assets. */
public final class Shelf {
    public static final Shelf DISK = new Shelf(null);

    private static final int MAX_DEPTH = 64;

    /** A search for a file looks at no more than this many. */
    private static final int MAX_LISTED = 100_000;

    /** Reads one file. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(InputFile file) throws IOException;
    }

    private final @Nullable Assets assets;

    public Shelf(@Nullable Assets assets) {
        this.assets = assets;
    }

    /**
     * Finds only a plain file: a map must not make Heathold wait on a device, or call another machine. Failing the name
     * as it is spelt, it takes another letter case, as the system that the map was made on may have.
     */
    public Optional<Path> find(Path from, String reference) {
        return RelativePaths.parse(reference)
                .filter(path -> !reference.isBlank())
                .map(from::resolveSibling)
                .map(path -> isOnDisk() ? inItsOwnCase(path) : path)
                .filter(this::holds);
    }

    private static Path inItsOwnCase(Path path) {
        if (Files.exists(path) || path.getNameCount() > MAX_DEPTH) {
            return path;
        }
        Path found = Objects.requireNonNullElse(path.getRoot(), Path.of(""));
        for (Path name : path) {
            Path spelt = found.resolve(name);
            found = Files.exists(spelt)
                    ? spelt
                    : entries(found).stream()
                            .filter(entry -> String.valueOf(entry.getFileName()).equalsIgnoreCase(name.toString()))
                            .findFirst()
                            .orElse(spelt);
        }
        return found;
    }

    /** Lists a folder in order. One that can't be listed is empty. */
    private static List<Path> entries(Path folder) {
        try (Stream<Path> listed = Files.list(folder)) {
            return listed.limit(MAX_LISTED)
                    .sorted(Comparator.comparing(Path::toString))
                    .toList();
        } catch (IOException | UncheckedIOException closedToUs) {
            return List.of();
        }
    }

    /** Lists the plain files in and under a folder on disk, the nearest first. It follows no link, and skips what is hidden. */
    public List<Path> filesUnder(Path top, Predicate<Path> enters) {
        List<Path> files = new ArrayList<>();
        Deque<Path> folders = new ArrayDeque<>(isOnDisk() ? List.of(top) : List.of());
        for (int seen = 0; !folders.isEmpty() && seen < MAX_LISTED; ) {
            for (Path entry : entries(folders.remove())) {
                seen++;
                boolean shows = !String.valueOf(entry.getFileName()).startsWith(".");
                if (shows && Files.isRegularFile(entry, LinkOption.NOFOLLOW_LINKS)) {
                    files.add(entry);
                } else if (shows && Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS) && enters.test(entry)) {
                    folders.add(entry);
                }
            }
        }
        return files;
    }

    public boolean holds(Path file) {
        if (assets == null) {
            return Files.isRegularFile(file);
        } else if (file.isAbsolute() || file.normalize().startsWith("..")) {
            return false;
        }
        try (InputStream in = assets.open(nameOf(file))) {
            return in != null;
        } catch (IOException failure) {
            throw FileException.of(file, "read", failure);
        }
    }

    private static String nameOf(Path file) {
        return file.normalize().toString().replace(File.separatorChar, '/');
    }

    /** As {@link #find}, for a file that the map can't do without. */
    public Path require(Path from, Json reference, String what) {
        String name = reference.asText(what);
        if (NameEncoding.cannotSpell(name)) {
            throw reference.fault(what + " \"" + name + "\" " + NameEncoding.PROBLEM);
        }
        return find(from, name)
                .orElseThrow(() -> reference.fault(what + " \"" + name
                        + "\" is missing. Put it back at that place, counted from this file's folder"));
    }

    /** Reads a file, and names it in any fault. */
    public <T> T read(Path path, Parser<T> parser) {
        try (InputStream in = assets == null ? null : assets.open(nameOf(path))) {
            if (assets != null && in == null) {
                throw new FileException(path, "there is no such file among the assets");
            }
            return parser.parse(in == null ? InputFile.of(path) : InputFile.of(path, in));
        } catch (IOException failure) {
            throw FileException.of(path, "read", failure);
        } catch (FileException fault) {
            throw fault.in(path);
        }
    }

    /** Returns the folders that a file lies in, from its own outward. */
    public Stream<Path> foldersAround(Path file) {
        Stream<Path> named = Stream.iterate(
                (assets == null ? file.toAbsolutePath() : file).normalize().getParent(),
                Objects::nonNull,
                Path::getParent);
        return assets == null ? named : Stream.concat(named, Stream.of(Path.of("")));
    }

    /** Returns whether its folders can be listed. */
    public boolean isOnDisk() {
        return assets == null;
    }
}
