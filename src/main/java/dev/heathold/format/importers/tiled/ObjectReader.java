package dev.heathold.format.importers.tiled;

import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.LinkedFiles;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Point;
import dev.heathold.format.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads objects, filling in what each leaves to its template or its tile. */
final class ObjectReader {
    private record Template(Json.Members object, Traits traits, List<Point> points, Tilesets tilesets) {}

    private final Path map;
    private final ImportLog log;
    private final Map<Path, Tileset> tilesetFiles = new HashMap<>();
    private final Map<Path, Template> templates = new HashMap<>();
    private final Template noTemplate;

    ObjectReader(Path map, List<Json.Members> tilesets, ImportLog log) {
        this.map = map;
        this.log = log;
        noTemplate = new Template(Json.object(), Traits.NONE, List.of(), Tilesets.of(tilesets, map, tilesetFiles, log));
    }

    /** Returns the map's own tilesets. */
    Tilesets tilesets() {
        return noTemplate.tilesets();
    }

    TiledObject read(Json.Members own, Point offset, List<Label> layerLabels) {
        Template template = own.given("template").map(this::template).orElse(noTemplate);
        // The first of two equal keys is the one found, so the object's own win.
        Json.Members object = own.withAll(template.object());
        Traits traits = Traits.of(own, "type", "class").over(template.traits());
        TiledObject.Form form =
                TiledObject.Form.in(own).or(() -> TiledObject.Form.in(object)).orElse(TiledObject.Form.RECTANGLE);
        boolean hasBox =
                form != TiledObject.Form.POINT && form != TiledObject.Form.POLYGON && form != TiledObject.Form.POLYLINE;
        Point size = hasBox ? new Point(object.number("width", 0), object.number("height", 0)) : Point.ORIGIN;
        Point corner = Point.ORIGIN;
        boolean hasTileShape = false;
        int gid = (int) (long) object.number("gid", 0) & Chunk.GID_BITS;
        if (gid != 0) {
            // A template numbers tiles by its own tileset, not by the map's.
            Tilesets sets = own.given("gid").isPresent() ? tilesets() : template.tilesets();
            Tileset.TileType tile = sets.tile(gid);
            Point anchor = sets.holding(gid).anchor();
            traits = traits.over(tile.traits());
            size = new Point(
                    size.x() == 0 ? tile.size().x() : size.x(),
                    size.y() == 0 ? tile.size().y() : size.y());
            corner = new Point(-anchor.x() * size.x(), -anchor.y() * size.y());
            hasTileShape = tile.hasShape();
        }
        List<Point> points = points(own);
        return new TiledObject(
                own.text("id"),
                traits,
                labels(traits, form, layerLabels),
                form,
                offset.plus(new Point(own.number("x", 0), own.number("y", 0))),
                object.number("rotation", 0),
                corner,
                size,
                points.isEmpty() ? template.points() : points,
                hasTileShape);
    }

    private static List<Label> labels(Traits traits, TiledObject.Form form, List<Label> layerLabels) {
        List<Label> labels = new ArrayList<>(traits.labels("object"));
        // Heathold's own export states the use, since a user's name for an entrance may say anything.
        PartUse stated = PartUse.named(traits.property(TiledImporter.OWN_PROPERTY));
        if (stated.isMarker()) {
            labels.add(0, new Label(traits.property(TiledImporter.OWN_PROPERTY), "class name", stated));
        }
        // A text is a remark about its layer, unless a flag picks the layer.
        layerLabels.forEach(label -> labels.add(label.guessingOnly(use -> form != TiledObject.Form.TEXT)));
        return List.copyOf(labels);
    }

    private static List<Point> points(Json.Members object) {
        return Stream.concat(object.objects("polygon").stream(), object.objects("polyline").stream())
                .map(point -> new Point(point.number("x", 0), point.number("y", 0)))
                .toList();
    }

    private Template template(Json reference) {
        Path path = LinkedFiles.require(map, reference, "the template");
        return templates.computeIfAbsent(
                path.normalize(),
                unused -> LinkedFiles.read(path, file -> {
                    Json.Members root = TiledFiles.read(file);
                    Json.Members object = root.require("object", "the template").asObject("a template's object");
                    List<Json.Members> tileset = root.given("tileset").map(entry -> entry.asObject("tileset")).stream()
                            .toList();
                    return new Template(
                            object,
                            Traits.of(object, "type", "class"),
                            points(object),
                            Tilesets.of(tileset, path, tilesetFiles, log));
                }));
    }
}
