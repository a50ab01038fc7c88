package dev.heathold.files;

import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** A game's packaged files, such as those in its jar. */
@FunctionalInterface
public interface Assets {
    /**
     * Opens a file, or returns null if there is none. Whoever asks closes it.
     *
     * @param name its path among the assets, with slashes, as in {@code maps/dungeon.tsx}
     */
    @Nullable
    InputStream open(String name) throws IOException;
}
