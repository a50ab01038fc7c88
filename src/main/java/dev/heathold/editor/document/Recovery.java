package dev.heathold.editor.document;

import dev.heathold.files.FileException;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.Content;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A copy of unsaved work that outlives a crash. Each editor locks a file of its own, so a copy whose lock is free was
 * left behind.
 */
public final class Recovery implements AutoCloseable {
    private static final String ROOM = ".json";
    private static final String ORIGIN = ".origin";
    private static final String STAMP = ".stamp";
    private static final String LOCK = ".lock";

    /** Work that an editor left behind, the file that it belonged to, and a stamp of that file as the editor knew it. */
    public record Orphan(Path copy, Optional<Path> file, String stamp) {
        public void discard() {
            delete(copy);
        }
    }

    private final Path folder;
    private final Path copy;
    private @Nullable FileChannel lock;
    private boolean closed;

    public Recovery(Path folder) {
        this.folder = folder;
        copy = folder.resolve(UUID.randomUUID() + ROOM);
    }

    public synchronized void keep(Scenario room, Optional<Path> file, String stamp) {
        if (closed) {
            return;
        }
        try {
            if (lock == null) {
                Files.createDirectories(folder);
                lock = FileChannel.open(beside(copy, LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                lock.tryLock();
            }
        } catch (IOException failure) {
            throw FileException.of(folder, "write", failure);
        }
        AtomicFile.write(
                beside(copy, ORIGIN),
                Content.of(file.map(path -> path.toAbsolutePath().toString()).orElse("")));
        AtomicFile.write(beside(copy, STAMP), Content.of(stamp));
        AtomicFile.write(copy, ScenarioWriter.write(room));
    }

    /** Drops the copy, since the work is saved or was given up. */
    public synchronized void clear() {
        if (lock != null) {
            unlock();
            delete(copy);
        }
    }

    /** Stops keeping copies, and leaves the last one for the next editor to find. */
    @Override
    public synchronized void close() {
        closed = true;
        unlock();
    }

    /** Stops keeping copies, and leaves none. */
    public synchronized void discard() {
        clear();
        close();
    }

    private void unlock() {
        try {
            if (lock != null) {
                lock.close();
                lock = null;
            }
        } catch (IOException failure) {
            throw FileException.of(copy, "write", failure);
        }
    }

    /** Returns the work of editors that are no longer running, newest first. */
    public List<Orphan> orphans() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            List<Orphan> orphans = new ArrayList<>();
            for (Path found : files.filter(file -> file.toString().endsWith(ROOM) && !file.equals(copy))
                    .sorted(Comparator.comparingLong(file -> -file.toFile().lastModified()))
                    .toList()) {
                if (isAbandoned(found)) {
                    String file = read(beside(found, ORIGIN));
                    orphans.add(new Orphan(
                            found,
                            file.isEmpty() ? Optional.empty() : Optional.of(Path.of(file)),
                            read(beside(found, STAMP))));
                }
            }
            return orphans;
        } catch (IOException failure) {
            throw FileException.of(folder, "read", failure);
        }
    }

    private static String read(Path note) throws IOException {
        return Files.exists(note) ? Files.readString(note) : "";
    }

    private static boolean isAbandoned(Path copy) throws IOException {
        try (FileChannel channel =
                FileChannel.open(beside(copy, LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }

    private static void delete(Path copy) {
        try {
            for (String kind : List.of(ROOM, ORIGIN, STAMP, LOCK)) {
                Files.deleteIfExists(beside(copy, kind));
            }
        } catch (IOException failure) {
            throw FileException.of(copy, "write", failure);
        }
    }

    private static Path beside(Path copy, String kind) {
        return copy.resolveSibling(copy.getFileName().toString().replace(ROOM, kind));
    }
}
