package dev.heathold.files.importers.tiled;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.Sprite;
import dev.heathold.files.json.Json;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.DoubleStream;

/** What a tileset says of its tiles. Its picture is needed only to draw the level. */
final class Tileset {
    /**
     * One tile. Its places are shares of its picture's width and height.
     *
     * @param size in pixels
     */
    record Entry(Traits traits, List<Outline> shapes, Point size, Optional<Sprite> sprite) {}

    private final Json.Members set;
    private final Path file;
    private final Projection map;
    private final ProjectClasses classes;
    private final Map<Integer, Entry> described = new TreeMap<>();

    /** {@code file} holds the tileset, and may be the map. */
    Tileset(Json.Members set, Path file, Projection map, ProjectClasses classes) {
        this.set = set;
        this.file = file;
        this.map = map;
        this.classes = classes;
        // Before Tiled 1.2, JSON kept tiles in an object by their number, and their properties in another.
        if (set.given("tiles").orElse(Json.none()) instanceof Json.Members byNumber) {
            byNumber.members()
                    .forEach(tile -> described.put(
                            numberOf(tile), entry(numberOf(tile), tile.value().asObject("a tile"))));
        } else {
            for (Json.Members tile : set.objects("tiles")) {
                int id = tile.require("id", "a tile").asWhole("id");
                described.put(id, entry(id, tile));
            }
        }
        for (Json.Member old : part(set, "tileproperties").members()) {
            Entry tile = tile(numberOf(old));
            Traits traits = new Traits("", tile.traits.className(), Traits.properties(old.value(), classes::defaults));
            described.put(numberOf(old), new Entry(traits, tile.shapes, tile.size, tile.sprite));
        }
    }

    private static int numberOf(Json.Member tile) {
        return new Json.Text(tile.key(), tile.line()).asWhole("a tile's number");
    }

    private static Json.Members part(Json.Members holder, String key) {
        return holder.given(key).orElse(Json.object()).asObject(key);
    }

    /** Returns a holder's image as XML has it. JSON spreads it over several keys. */
    static Json.Members image(Json.Members holder) {
        return holder.given("image").orElse(Json.none()) instanceof Json.Members image
                ? image
                : Json.object()
                        .with("source", holder.text("image"))
                        .with("width", holder.number("imagewidth", 0))
                        .with("height", holder.number("imageheight", 0));
    }

    private static double firstAboveZero(double... sizes) {
        return DoubleStream.of(sizes).filter(size -> size > 0).findFirst().orElse(1);
    }

    private Entry entry(int id, Json.Members tile) {
        Json.Members image = image(tile);
        Point size = new Point(
                firstAboveZero(
                        tile.number("width", 0), image.number("width", 0), set.number("tilewidth", 0), map.tileWidth()),
                firstAboveZero(
                        tile.number("height", 0),
                        image.number("height", 0),
                        set.number("tileheight", 0),
                        map.tileHeight()));
        boolean isOnSheet = image.text("source").isEmpty();
        Point corner = isOnSheet ? cornerOnSheet(id, size) : new Point(tile.number("x", 0), tile.number("y", 0));
        Optional<Sprite> sprite = Optional.of((isOnSheet ? image(set) : image).text("source"))
                .filter(source -> !source.isEmpty())
                .map(source -> new Sprite(file, source, Optional.of(Bounds.box(corner, size)), Affine.IDENTITY));
        return new Entry(Traits.of(tile, classes, "type", "class"), shapes(tile, size), size, sprite);
    }

    private Point cornerOnSheet(int id, Point size) {
        double margin = set.number("margin", 0);
        double spacing = set.number("spacing", 0);
        double columns = firstAboveZero(
                set.number("columns", 0),
                Math.floor((image(set).number("width", 0) - margin + spacing) / (size.x() + spacing)));
        return new Point(
                margin + id % columns * (size.x() + spacing), margin + Math.floor(id / columns) * (size.y() + spacing));
    }

    private List<Outline> shapes(Json.Members tile, Point size) {
        // A tileset with an isometric grid has its shapes in that grid's pixels.
        Json.Members grid = part(set, "grid");
        Projection own = grid.text("orientation").equals("isometric")
                ? new Projection(
                        firstAboveZero(grid.number("width", 0)), firstAboveZero(grid.number("height", 0)), true)
                : new Projection(size.x(), size.y(), false);
        Affine toShares = own.toScreen()
                .then(Affine.moving(
                        -own.bottomLeft().x(), size.y() - own.bottomLeft().y()))
                .then(Affine.scaling(1 / size.x(), 1 / size.y()));
        List<Outline> shapes = new ArrayList<>();
        for (Json.Members shape : part(tile, "objectgroup").objects("objects")) {
            boolean blocks =
                    Traits.of(shape, classes, "type", "class").labels("object", UsualNames::of, classes).stream()
                            .noneMatch(label -> label.guess() == PartUse.OPEN || label.guess() == PartUse.NOT_WALL);
            if (blocks) {
                shapes.addAll(Outline.moved(
                        ObjectForm.in(shape).orElse(ObjectForm.RECTANGLE).outlines(shape, ObjectForm.points(shape)),
                        own.placing(new Point(shape.number("x", 0), shape.number("y", 0)), shape.number("rotation", 0))
                                .then(toShares)));
            }
        }
        return List.copyOf(shapes);
    }

    Entry tile(int id) {
        Entry tile = described.get(id);
        return tile != null ? tile : entry(id, Json.object());
    }

    Collection<Entry> described() {
        return described.values();
    }

    /** Returns how far its tiles are drawn from their place, on the screen. */
    Point offset() {
        return new Point(
                part(set, "tileoffset").number("x", 0), part(set, "tileoffset").number("y", 0));
    }

    /** Returns where a tile's picture lies, from the centre of the box that it is drawn in. The offset scales with it. */
    Bounds inBox(Entry tile, Point box) {
        double across = box.x() / tile.size.x();
        double down = box.y() / tile.size.y();
        if (set.text("fillmode").equals("preserve-aspect-fit")) {
            across = Math.min(across, down);
            down = across;
        }
        return Bounds.around(
                new Point(offset().x() * across, offset().y() * down),
                new Point(tile.size.x() * across, tile.size.y() * down));
    }

    /** Returns the size of the box in which a layer draws a tile. */
    Point sizeInLayer(Entry tile) {
        return set.text("tilerendersize").equals("grid") ? new Point(map.tileWidth(), map.tileHeight()) : tile.size;
    }

    /** Returns the point of a tile object that its position gives, as shares of its width and height. */
    Point anchor() {
        String alignment = set.text("objectalignment");
        if (alignment.isEmpty() || alignment.equals("unspecified")) {
            return new Point(map.isIsometric() ? 0.5 : 0, 1);
        }
        return new Point(
                alignment.endsWith("left") ? 0 : alignment.endsWith("right") ? 1 : 0.5,
                alignment.startsWith("top") ? 0 : alignment.startsWith("bottom") ? 1 : 0.5);
    }
}
