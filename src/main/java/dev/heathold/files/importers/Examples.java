package dev.heathold.files.importers;

import dev.heathold.files.Assets;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.MapFiles;
import dev.heathold.files.Opened;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.words.Spelling;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    /** Returns the example that a path names, unless a file has that name. */
    public static Optional<String> namedBy(Path path) {
        return Optional.of(path.toString())
                .filter(name -> NAMES.contains(name) && (!Files.exists(path) || Files.isDirectory(path)));
    }

    /** Returns the example that may have been meant by a file that isn't there. */
    public static Optional<String> meantBy(Path path) {
        String name = String.valueOf(path.getFileName()).replaceFirst("\\.json$", "");
        return Files.exists(path)
                ? Optional.empty()
                : path.toString().matches("[A-Za-z][\\w-]+")
                        ? Optional.of(Spelling.nearest(name, NAMES))
                        : Optional.of(name).filter(NAMES::contains);
    }

    public static Scenario read(String name) {
        return open(name).scenario();
    }

    public static Opened open(String name) {
        Assets bundle = example -> Examples.class.getResourceAsStream("/dev/heathold/scenarios/" + example + ".json");
        return MapFiles.open(bundle, name, ImportOptions.DEFAULTS);
    }
}
