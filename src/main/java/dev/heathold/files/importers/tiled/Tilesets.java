package dev.heathold.files.importers.tiled;

import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.TileType;
import dev.heathold.files.io.NameEncoding;
import dev.heathold.files.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The tilesets of a map or a template, by the number of each one's first tile. */
final class Tilesets {
    /** The top four bits of a tile's number say how it is flipped. */
    static final int GID_BITS = 0x0FFF_FFFF;

    private final Projection projection;
    private final ProjectClasses classes;
    private final ImportLog log;
    /** The tileset files read so far, so that none is read twice. */
    private final Map<Path, Tileset> loaded;

    private final NavigableMap<Integer, Tileset> byFirstGid = new TreeMap<>();

    Tilesets(
            List<Json.Members> entries,
            Path holder,
            Projection projection,
            ProjectClasses classes,
            ImportLog log,
            Map<Path, Tileset> loaded) {
        this.projection = projection;
        this.classes = classes;
        this.log = log;
        this.loaded = loaded;
        byFirstGid.put(0, new Tileset(Json.object(), holder, projection, classes));
        entries.forEach(entry -> byFirstGid.put(
                entry.given("firstgid").map(first -> first.asWhole("firstgid")).orElse(1), read(entry, holder)));
    }

    /** A template numbers tiles by its own tileset, not by the map's. */
    Tilesets ofTemplate(List<Json.Members> entries, Path template) {
        return new Tilesets(entries, template, projection, classes, log, loaded);
    }

    private Tileset read(Json.Members entry, Path holder) {
        String source = entry.text("source");
        Optional<Path> path = log.shelf.find(holder, source);
        if (path.isPresent()) {
            return loaded.computeIfAbsent(
                    path.get().normalize(),
                    unused -> log.shelf.read(
                            log.drawsOn(path.get()),
                            file -> new Tileset(TiledFiles.read(file), path.get(), projection, classes)));
        } else if (!source.isEmpty()) {
            log.warn(
                    RemarkKind.MISSING_FILE,
                    "a tileset is missing, so its tiles' properties and shapes are unknown",
                    '"' + source + '"' + (NameEncoding.cannotSpell(source) ? " " + NameEncoding.PROBLEM : ""));
        }
        return new Tileset(entry, holder, projection, classes);
    }

    Tileset holding(int flaggedGid) {
        return byFirstGid.floorEntry(flaggedGid & GID_BITS).getValue();
    }

    Tileset.Entry tile(int flaggedGid) {
        return holding(flaggedGid).tile((flaggedGid & GID_BITS) - byFirstGid.floorKey(flaggedGid & GID_BITS));
    }

    static boolean isTransposed(int flaggedGid) {
        return (flaggedGid & (1 << 29)) != 0;
    }

    static Affine flipping(int flaggedGid) {
        return Affine.flipping(isTransposed(flaggedGid), flaggedGid < 0, (flaggedGid & (1 << 30)) != 0);
    }

    /** Returns the labels of every tile that its tileset says something of, placed or not. */
    List<Label> declared() {
        return byFirstGid.values().stream()
                .distinct()
                .flatMap(set -> set.described().stream())
                .flatMap(tile -> labels(tile).stream())
                .toList();
    }

    private List<Label> labels(Tileset.Entry tile) {
        return tile.traits().labels("tile", UsualNames::ofPicture, classes);
    }

    /** Returns a tile as a layer holds it: its picture hangs from its cell's bottom left, however large it is. */
    TileType inLayer(String layer, int flaggedGid) {
        Tileset set = holding(flaggedGid);
        Tileset.Entry tile = tile(flaggedGid);
        Affine turn = isTransposed(flaggedGid) ? Affine.TRANSPOSE : Affine.IDENTITY;
        Point box = turn.apply(set.sizeInLayer(tile));
        Bounds drawn = set.inBox(tile, set.sizeInLayer(tile));
        Affine picture = Bounds.around(
                        projection
                                .bottomLeft()
                                .plus(new Point(box.x() / 2, -box.y() / 2))
                                .plus(drawn.centre()),
                        turn.apply(new Point(drawn.width(), drawn.height())))
                .outline()
                .place()
                .then(projection.fromScreen())
                .then(Affine.scaling(1 / projection.cellWidth(), 1 / projection.tileHeight()));
        Affine place = flipping(flaggedGid).then(picture);
        List<Label> labels = new ArrayList<>(labels(tile));
        labels.add(Label.tile(flaggedGid & GID_BITS));
        labels.add(Label.tileOf(layer, flaggedGid & GID_BITS));
        return new TileType(
                labels,
                Outline.moved(tile.shapes(), place),
                footprint(picture, set.offset()),
                tile.sprite().map(sprite -> sprite.moved(place)));
    }

    /**
     * A picture that spans several columns, such as a hut's, takes all its ground. One that is only taller than its cell
     * shows height, and a large one with an offset has been centred on its cell.
     */
    private Outline footprint(Affine picture, Point offset) {
        if (projection.isIsometric()) {
            return Outline.UNIT;
        } else if (Math.abs(picture.a() - 1) + Math.abs(picture.d() - 1) < 1e-9) {
            return Outline.box(Math.ceil(picture.x() - 0.5), Math.ceil(picture.y() - 0.5), 1, 1);
        }
        return picture.a() > 1.5 && picture.d() >= 1 && offset.equals(Point.ORIGIN)
                ? Outline.UNIT.moved(picture)
                : Outline.UNIT;
    }
}
