package dev.heathold.files.importers.tiled;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.LevelObject;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads objects, filling in what each leaves to its template or its tile. */
final class ObjectReader {
    private record Template(Json.Members object, Traits traits, List<Point> points, Tilesets tilesets) {}

    private final Path map;
    private final Projection projection;
    private final ProjectClasses classes;
    private final ImportLog log;
    private final Map<Path, Template> templates = new HashMap<>();
    private final Template noTemplate;

    ObjectReader(Path map, Projection projection, Tilesets tilesets, ProjectClasses classes, ImportLog log) {
        this.map = map;
        this.projection = projection;
        this.classes = classes;
        this.log = log;
        noTemplate = new Template(Json.object(), Traits.NONE, List.of(), tilesets);
    }

    LevelObject read(Json.Members own, Point offset, List<Label> layerLabels) {
        Template template = own.given("template").map(this::template).orElse(noTemplate);
        // The first of two equal keys is the one found, so the object's own win.
        Json.Members object = own.withAll(template.object());
        Traits traits = Traits.of(own, classes, "type", "class").over(template.traits());
        Affine place = projection.placing(
                offset.plus(new Point(own.number("x", 0), own.number("y", 0))), object.number("rotation", 0));
        if (((int) (long) object.number("gid", 0) & Tilesets.GID_BITS) != 0) {
            return tileObject(object, traits, own.given("gid").isPresent() ? noTemplate : template, place, layerLabels);
        }
        ObjectForm form = ObjectForm.in(own).or(() -> ObjectForm.in(object)).orElse(ObjectForm.RECTANGLE);
        List<Point> points = ObjectForm.points(own);
        List<Outline> body = Outline.moved(form.outlines(object, points.isEmpty() ? template.points() : points), place);
        List<Label> labels = new ArrayList<>(traits.labels("object", UsualNames::of, classes));
        // A text is a remark about its layer, unless a flag picks the layer.
        layerLabels.forEach(label -> labels.add(label.guessingOnly(use -> form != ObjectForm.TEXT)));
        // A line is a path, and whoever walks it starts at its position.
        Point centre = body.isEmpty() || form == ObjectForm.POLYLINE
                ? place.apply(Point.ORIGIN)
                : Bounds.of(body).centre();
        return new LevelObject(
                traits.name(),
                description(object, traits),
                List.copyOf(labels),
                centre,
                body,
                form != ObjectForm.TEXT && form != ObjectForm.POLYLINE,
                Optional.empty());
    }

    private LevelObject tileObject(
            Json.Members object, Traits own, Template numbering, Affine place, List<Label> layerLabels) {
        int gid = (int) (long) object.number("gid", 0);
        Tileset set = numbering.tilesets().holding(gid);
        Tileset.Entry tile = numbering.tilesets().tile(gid);
        double width = object.number("width", 0) == 0 ? tile.size().x() : object.number("width", 0);
        double height = object.number("height", 0) == 0 ? tile.size().y() : object.number("height", 0);
        Bounds drawn = set.inBox(tile, new Point(width, height));
        double left = (0.5 - set.anchor().x()) * width + drawn.left();
        double top = (0.5 - set.anchor().y()) * height + drawn.top();
        Affine fromScreen = projection.fromScreen().then(place);
        Affine picture = Tilesets.flipping(gid)
                .then(Affine.box(left, top, drawn.width(), drawn.height()))
                .then(fromScreen);
        Outline ground = projection.isIsometric()
                ? diamond(left + drawn.width() / 2, top + drawn.height(), drawn.width())
                        .moved(fromScreen)
                : Outline.UNIT.moved(picture);

        Traits traits = own.over(tile.traits());
        List<Label> labels = new ArrayList<>(traits.labels("object", UsualNames::of, classes));
        if (numbering.tilesets().equals(noTemplate.tilesets())) {
            labels.add(Label.tile(gid & Tilesets.GID_BITS));
        }
        labels.addAll(layerLabels);
        if (!tile.shapes().isEmpty()) {
            labels.add(Label.shaped(labels));
        }
        return new LevelObject(
                traits.name(),
                description(object, traits),
                List.copyOf(labels),
                Bounds.of(List.of(ground)).centre(),
                tile.shapes().isEmpty() ? List.of(ground) : Outline.moved(tile.shapes(), picture),
                false,
                tile.sprite().map(sprite -> sprite.moved(picture)));
    }

    /** Returns the ground under an upright picture on an isometric screen, from its lowest tip. */
    private Outline diamond(double x, double y, double width) {
        double height = width * projection.tileHeight() / projection.tileWidth();
        return Outline.UNIT.moved(new Affine(width / 2, height / 2, -width / 2, height / 2, x, y - height));
    }

    private static String description(Json.Members object, Traits traits) {
        String id = object.text("id");
        String name = traits.name().isEmpty() ? traits.className() : traits.name();
        return "object" + (id.isEmpty() ? "" : " " + id) + (name.isEmpty() ? "" : " " + SafeText.quoted(name));
    }

    private Template template(Json reference) {
        Path path = log.shelf.require(map, reference, "the template");
        return templates.computeIfAbsent(
                path.normalize(),
                unused -> log.shelf.read(log.drawsOn(path), file -> {
                    Json.Members root = TiledFiles.read(file);
                    Json.Members object = root.require("object", "the template").asObject("a template's object");
                    List<Json.Members> tileset = root.given("tileset").map(entry -> entry.asObject("tileset")).stream()
                            .toList();
                    return new Template(
                            object,
                            Traits.of(object, classes, "type", "class"),
                            ObjectForm.points(object),
                            noTemplate.tilesets().ofTemplate(tileset, path));
                }));
    }
}
