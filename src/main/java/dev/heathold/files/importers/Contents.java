package dev.heathold.files.importers;

import dev.heathold.files.ImportOption;
import dev.heathold.files.io.SafeText;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What a file holds for a user to choose from.
 *
 * @param format in words, such as "Tiled map"; empty if the file couldn't be told
 * @param options the choices that have an effect on this format: none for a scenario
 * @param levels every level's name, if the format has levels
 * @param level the level that the parts belong to, or nothing
 * @param parts what can be picked, in the file's order
 * @param scenery how the map looks, if it was read that far
 * @param files the other files that it draws on, such as tilesets
 */
public record Contents(
        String format,
        List<ImportOption> options,
        List<String> levels,
        String level,
        List<Part> parts,
        Optional<Scenery> scenery,
        List<Path> files) {
    /**
     * Something that can be picked.
     *
     * @param name what to put in {@link ImportOptions}
     * @param kind in words, such as "tile layer", "object" or "character"
     */
    public record Part(String name, String kind) {
        @Override
        public String toString() {
            return kind + " " + SafeText.quoted(name);
        }
    }
}
