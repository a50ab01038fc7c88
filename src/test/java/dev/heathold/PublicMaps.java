package dev.heathold;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.nio.file.Path;

/** Other people's maps, which are read in place from the folder that {@code -Dheathold.maps} names. */
public final class PublicMaps {
    private PublicMaps() {}

    /** Skips the test if there is no such folder. */
    public static Path file(String name) {
        String folder = System.getProperty("heathold.maps", "");
        assumeFalse(folder.isBlank(), "needs -Dheathold.maps");
        return Path.of(folder, name);
    }
}
