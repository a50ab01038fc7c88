package dev.heathold.files;

import dev.heathold.files.importers.MapReader;
import dev.heathold.files.importers.Reading;
import dev.heathold.files.importers.Shelf;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.scenario.ScenarioWriter;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Opens any map that Heathold reads, telling formats apart by content, and writes scenarios. Each method throws a
 * {@link FileException} if it can't.
 */
public final class MapFiles {
    private MapFiles() {}

    /** Opens a scenario, or imports a map by its usual names. */
    public static Opened open(Path file) {
        return open(file, ImportOptions.DEFAULTS);
    }

    /** Opens a scenario, or imports a map. */
    public static Opened open(Path file, ImportOptions options) {
        return open(file, new MapReader(options));
    }

    /** @hidden */
    @SuppressWarnings({"exports", "InvalidBlockTag", "MissingSummary"})
    public static Opened open(Path file, MapReader reader) {
        Reading reading = Shelf.DISK.read(file, reader::read);
        return new Opened(file.toString(), Optional.of(file), reading, reader.settled());
    }

    /** As {@link #open(InputStream, String, ImportOptions)}, by the usual names. */
    public static Opened open(InputStream in, String name) {
        return open(in, name, ImportOptions.DEFAULTS);
    }

    /**
     * Reads a stream to its end, and leaves it open. A long one passes through a temporary file.
     *
     * @param name what messages call it. Read as a path, it is also where the map's tilesets are looked for from
     */
    public static Opened open(InputStream in, String name, ImportOptions options) {
        return new Opened(name, Optional.empty(), read(in, name, new MapReader(options)::read), options);
    }

    /**
     * Opens one of a game's packaged files, and finds its tilesets and levels among them too.
     *
     * @param name as in {@code maps/dungeon.tmx}
     */
    public static Opened open(Assets assets, String name, ImportOptions options) {
        Shelf shelf = new Shelf(assets);
        return new Opened(
                name, Optional.empty(), shelf.read(pathOf(name), new MapReader(options, false, shelf)::read), options);
    }

    static <T> T read(InputStream in, String name, Shelf.Parser<T> parser) {
        Path path = pathOf(name);
        try {
            InputFile file = InputFile.of(path, in);
            return parser.parse(file);
        } catch (IOException failure) {
            throw FileException.of(path, "read", failure);
        } catch (FileException fault) {
            throw fault.in(path);
        }
    }

    private static Path pathOf(String name) {
        try {
            return Path.of(name);
        } catch (InvalidPathException noPath) {
            return Path.of(name.replaceAll("[^\\w.-]", "_"));
        }
    }

    /** Writes a scenario whole or not at all: a failure leaves an earlier file as it was. */
    public static void write(Scenario scenario, Path file) {
        AtomicFile.write(file, ScenarioWriter.write(scenario));
    }

    /** Writes a scenario as UTF-8, and leaves the stream open. */
    public static void write(Scenario scenario, OutputStream out) {
        try {
            ScenarioWriter.write(scenario).writeTo(out);
        } catch (IOException failure) {
            throw FileException.of(Path.of("the stream"), "write", failure);
        }
    }
}
