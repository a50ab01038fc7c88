package dev.heathold.files;

import dev.heathold.files.export.Additions;
import dev.heathold.files.export.LdtkCopy;
import dev.heathold.files.export.TiledCopy;
import dev.heathold.files.io.AtomicFile;
import dev.heathold.files.io.Content;
import dev.heathold.files.io.RelativePaths;
import dev.heathold.files.link.Links;
import dev.heathold.files.link.Preview;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.SourceLink;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToIntFunction;

/**
 * A copy of the Tiled map or LDtk project that a room is linked to, with results added and all else as it was. It is
 * immutable. The level itself is never written.
 */
public final class LevelCopy {
    /**
     * A position to mark. Its rank is its place in the list.
     *
     * @param values numbers to give it as properties or fields, in this order
     * @param zone the name of the place that it is in; may be empty
     */
    public record Marker(Cell cell, Map<String, Double> values, String zone) {
        /** Makes one in no named place. */
        public Marker(Cell cell, Map<String, Double> values) {
            this(cell, values, "");
        }

        /** Copies the map. */
        public Marker {
            values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
        }
    }

    private final SourceLink link;
    private final Additions additions;

    private LevelCopy(SourceLink link, Additions additions) {
        this.link = link;
        this.additions = additions;
    }

    /** Returns whether a room is linked to a Tiled map or an LDtk project. */
    public static boolean isPossible(Scenario room) {
        return room.link().isPresent()
                && room.source()
                        .filter(source -> List.of("tiled", "ldtk").contains(source.format()))
                        .isPresent();
    }

    /**
     * Starts a copy that has these positions as a layer.
     *
     * @throws IllegalArgumentException unless it {@link #isPossible}
     */
    public static LevelCopy of(Scenario room, List<Marker> positions) {
        if (!isPossible(room)) {
            throw new IllegalArgumentException("the room isn't linked to a Tiled map or an LDtk project");
        }
        return new LevelCopy(
                room.link().orElseThrow(),
                new Additions(
                        room.source().orElseThrow(), room.grid().bounds(), List.copyOf(positions), Optional.empty()));
    }

    /** Returns a copy that, in Tiled, also has an image layer with this colour on each cell, as ARGB. */
    public LevelCopy withHeat(ToIntFunction<Cell> colourOf) {
        return new LevelCopy(
                link,
                new Additions(additions.source(), additions.cells(), additions.positions(), Optional.of(colourOf)));
    }

    /**
     * Writes it, with the heat's picture or the level files beside it, and returns a note for each file and any warnings.
     *
     * @throws FileException if it can't, or if one of those files is the level's own
     */
    public List<Remark> write(Path copy) {
        return write(copy, List.of());
    }

    /** As above, and it also refuses to write over any of some other files. */
    public List<Remark> write(Path copy, Collection<Path> spared) {
        List<Remark> remarks = new ArrayList<>();
        Map<Path, Content> files = contents(copy, fact -> remarks.add(Remark.of(RemarkKind.LEFT_OUT, fact)));
        files.keySet().stream()
                .filter(file -> spared.stream().anyMatch(other -> RelativePaths.isSameFile(other, file)))
                .findFirst()
                .ifPresent(file -> {
                    throw new FileException(
                            file, "this file was read to make the copy, and is never overwritten. Choose another name");
                });
        writeAll(files, copy);
        Path level = Links.existingFileOf(link);
        files.keySet()
                .forEach(file -> remarks.add(Remark.of(
                        RemarkKind.TAKEN, "Wrote " + file + (file.equals(copy) ? ", a copy of " + level : ""))));
        return List.copyOf(remarks);
    }

    /**
     * Returns every file that {@link #write} would write, and writes none.
     *
     * @throws FileException if no copy can be made, or if one of those files is the level's own
     */
    public List<Path> files(Path copy) {
        return List.copyOf(contents(copy, warning -> {}).keySet());
    }

    private Map<Path, Content> contents(Path copy, Consumer<String> warn) {
        Path level = Links.existingFileOf(link);
        if (!syntaxOf(copy).equals(syntaxOf(level))) {
            throw new FileException(copy, "a copy of " + level.getFileName() + " needs the same extension");
        }
        Preview now = Preview.of(link);
        Scenario imported = now.orThrow().linked().scenario();
        if (!imported.source()
                .map(Source::format)
                .equals(Optional.of(additions.source().format()))) {
            throw new FileException(level, "this is no longer the kind of level that the room was imported from");
        } else if (Links.hasChanged(link, imported.link().orElseThrow())) {
            warn.accept(
                    "the level has changed since the room was imported, so the positions may not fit it. Refresh the room first");
        }
        List<Path> own = new ArrayList<>(now.contents().files());
        own.add(level);
        Map<Path, Content> files;
        if (additions.source().format().equals("tiled")) {
            files = new TiledCopy(level, copy, additions, warn).files();
        } else {
            LdtkCopy project =
                    new LdtkCopy(level, copy, additions, Links.optionsOf(link).level());
            own.addAll(project.levelFiles());
            files = project.files();
        }
        for (Path file : files.keySet()) {
            if (own.stream().anyMatch(source -> RelativePaths.isSameFile(source, file))) {
                throw new FileException(
                        file, "this is a file of the level itself, which is never written. Choose another name");
            }
        }
        return files;
    }

    private static String syntaxOf(Path file) {
        return String.valueOf(file.getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceFirst("^[^.]*$|.*\\.", "")
                .replace("tmj", "json")
                .replace("tmx", "xml");
    }

    private static void writeAll(Map<Path, Content> files, Path copy) {
        AtomicFile.checkWritable(copy);
        files.forEach((file, content) -> {
            try {
                Files.createDirectories(
                        Objects.requireNonNull(RelativePaths.whole(file).getParent()));
            } catch (IOException failure) {
                throw FileException.of(file, "write", failure);
            }
            AtomicFile.write(file, content);
        });
    }
}
