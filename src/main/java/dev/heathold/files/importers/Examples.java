package dev.heathold.files.importers;

import dev.heathold.files.MapFiles;
import dev.heathold.scenario.Scenario;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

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

    public static Scenario read(String name) {
        String file = name + ".json";
        try (InputStream in = Examples.class.getResourceAsStream("/dev/heathold/scenarios/" + file)) {
            return MapFiles.open(Objects.requireNonNull(in, file), file).scenario();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
