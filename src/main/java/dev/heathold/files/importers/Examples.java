package dev.heathold.files.importers;

import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The scenarios that come inside the jar. */
public final class Examples {
    public static final String DEFAULT = "two-entrances";

    /** In the order in which they teach best. */
    public static final List<String> NAMES = List.of(
            DEFAULT,
            "hall-and-corridor",
            "cage",
            "two-corners",
            "office",
            "u-trap",
            "pillar-trail",
            "decoy",
            "pack-splits",
            "chokepoint",
            "teamwork",
            "boarded-house",
            "schoolhouse",
            "rooftop",
            "generator",
            "corner-camp");

    private Examples() {}

    /** Returns the example that a path stands for: one of the names, or its place in a clone, where no such file is. */
    public static Optional<String> namedBy(Path path) {
        return NAMES.stream()
                .filter(name -> path.equals(Path.of(name)) || path.equals(Path.of("scenarios", name + ".json")))
                .filter(name -> !Files.exists(path) || Files.isDirectory(path))
                .findFirst();
    }

    public static Scenario read(String name) {
        return open(name).scenario();
    }

    public static Opened open(String name) {
        try (InputStream in = Examples.class.getResourceAsStream("/dev/heathold/scenarios/" + name + ".json")) {
            return MapFiles.open(Objects.requireNonNull(in, name), name);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
