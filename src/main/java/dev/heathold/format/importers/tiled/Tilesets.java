package dev.heathold.format.importers.tiled;

import dev.heathold.files.RemarkKind;
import dev.heathold.format.NameEncoding;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.LinkedFiles;
import dev.heathold.format.json.Json;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The tilesets of a map or a template, by the number of each one's first tile. */
record Tilesets(NavigableMap<Integer, Tileset> byFirstGid) {
    /** {@code loaded} holds the tileset files read so far, so that none is read twice. */
    static Tilesets of(List<Json.Members> entries, Path holder, Map<Path, Tileset> loaded, ImportLog log) {
        NavigableMap<Integer, Tileset> sets = new TreeMap<>(Map.of(0, Tileset.UNKNOWN));
        for (Json.Members entry : entries) {
            String source = entry.text("source");
            Optional<Path> path = LinkedFiles.find(holder, source);
            Tileset set = Tileset.UNKNOWN;
            if (source.isEmpty()) {
                set = Tileset.of(entry);
            } else if (path.isPresent()) {
                set = loaded.computeIfAbsent(
                        path.get().normalize(),
                        unused -> LinkedFiles.read(path.get(), file -> Tileset.of(TiledFiles.read(file))));
            } else {
                log.warn(
                        RemarkKind.MISSING_FILE,
                        "a tileset is missing, so its tiles' properties and shapes are unknown",
                        '"' + source + '"' + (NameEncoding.cannotSpell(source) ? " " + NameEncoding.PROBLEM : ""));
            }
            sets.put(
                    entry.given("firstgid")
                            .map(first -> first.asWhole("firstgid"))
                            .orElse(1),
                    set);
        }
        return new Tilesets(sets);
    }

    Tileset holding(int gid) {
        return byFirstGid.floorEntry(gid).getValue();
    }

    Tileset.TileType tile(int gid) {
        return holding(gid).tile(gid - byFirstGid.floorKey(gid));
    }

    /** Returns each tile that its tileset says something of. */
    Stream<Tileset.TileType> described() {
        return byFirstGid.values().stream().distinct().flatMap(set -> set.tiles().values().stream());
    }
}
