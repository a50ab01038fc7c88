package dev.heathold.files.importers.godot;

import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.UsualNames;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.importers.level.TileType;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A TileMap of Godot 3. A tile's key is the two numbers that follow its place: which tile, and which part of it. */
record TileMap3(Properties node, Properties tileset, ImportLog log) {
    private static final int ID_BITS = (1 << 29) - 1;

    // Two of the three tile origins. The third is the bottom left.
    private static final int TOP_LEFT = 0;
    private static final int CENTRE = 1;

    Point tileSize() {
        if (node.number("mode", 0) != 0 || node.number("half_offset", 2) != 2) {
            throw TileMap4.notSquare();
        }
        return node.point("cell_size", 64, 64);
    }

    TileLayer.Tiles tiles(Value data) {
        int stride = node.number("format", 0) == 0 ? 2 : 3;
        PackedInts numbers = TileMap4.packed(data, 0, stride);
        return visitor -> {
            PackedInts.Cursor cursor = numbers.cursor();
            for (long tile = 0; tile < numbers.size() / stride; tile++) {
                int place = cursor.next();
                visitor.visit(
                        (short) place,
                        place >> 16,
                        Integer.toUnsignedLong(cursor.next()) | (stride == 2 ? 0 : (long) cursor.next() << 32));
            }
        };
    }

    TileType type(String layer, long key) {
        int id = (int) key & ID_BITS;
        Point part = new Point((short) (key >> 32), (short) (key >> 48));
        Properties tile = tileset.under(id + "/");
        boolean hasParts = tile.number("tile_mode", 0) != 0 || tile.is("is_autotile", false);
        Point cell = tileSize();
        double[] region = tile.find("region").map(value -> value.numbers(4)).orElse(new double[4]);
        Point size = hasParts
                ? tile.point("autotile/tile_size", 64, 64)
                : region[2] > 0 && region[3] > 0 ? new Point(region[2], region[3]) : wholeImage(tile, key);
        boolean isTransposed = key << 32 < 0;
        Point turned = isTransposed ? new Point(size.y(), size.x()) : size;
        Affine picture = Affine.flipping(isTransposed, (key & (1 << 29)) != 0, (key & (1 << 30)) != 0)
                .then(Affine.scaling(turned.x(), turned.y()))
                .then(centring(turned))
                .then(Affine.moving(tile.point("tex_offset", 0, 0)));
        Affine toCells = Affine.scaling(1 / cell.x(), 1 / cell.y());

        List<Label> labels = new ArrayList<>(Label.all(
                List.of(Label.plain(tile.text("name"), "tile").guessing(UsualNames.ofPicture(tile.text("name")))),
                Map.of()));
        if (hasParts) {
            labels.add(Label.tile(id + "/" + (int) part.x() + "/" + (int) part.y()));
        }
        labels.addAll(List.of(Label.tile(id), Label.tileOf(layer, id)));
        double spacing = tile.number("autotile/spacing", 0);
        Point onSheet = new Point(region[0], region[1])
                .plus(
                        hasParts
                                ? new Point(part.x() * (size.x() + spacing), part.y() * (size.y() + spacing))
                                : Point.ORIGIN);
        List<Outline> shapes =
                shapes(tile, hasParts ? Optional.of(part) : Optional.empty(), layer, own -> placed(own, key, size));
        return new TileType(
                labels,
                Outline.moved(shapes, toCells),
                Outline.UNIT,
                tile.sprite("texture", Optional.of(Bounds.box(onSheet, size)), picture.then(toCells)));
    }

    /** Returns what moves a picture of some size to the middle of its cell, if the map centres them. */
    private Affine centring(Point size) {
        Point cell = tileSize();
        return node.is("centered_textures", false)
                ? Affine.moving((cell.x() - size.x()) / 2, (cell.y() - size.y()) / 2)
                : Affine.IDENTITY;
    }

    /** With no region a tile is its whole image. That size moves its shapes only if it is flipped or centred. */
    private Point wholeImage(Properties tile, long key) {
        Optional<Point> size = tile.find("texture").flatMap(texture -> Textures.size(texture, log));
        if (size.isEmpty() && tile.has("texture") && ((int) key >>> 29 != 0 || node.is("centered_textures", false))) {
            log.warn(
                    RemarkKind.MISSING_FILE,
                    "a tile's image can't be measured, so it was taken to be a cell in size",
                    SafeText.quoted(tile.text("name")));
        }
        return size.orElse(tileSize());
    }

    /**
     * Returns what takes a shape to pixels from its cell's corner. The compatibility mode keeps the ways of Godot 3.1, in
     * which the map's tile origin counts and an oblong tile turns about its first square.
     */
    private Affine placed(Affine own, long key, Point size) {
        boolean isTransposed = key << 32 < 0;
        boolean across = (key & (1 << 29)) != 0;
        boolean down = (key & (1 << 30)) != 0;
        boolean isOld = node.is("compatibility_mode", false) && !node.is("centered_textures", false);
        double origin = isOld ? node.number("cell_tile_origin", TOP_LEFT) : TOP_LEFT;
        Point cell = tileSize();
        Point at = new Point(own.x(), own.y())
                .plus(
                        origin == TOP_LEFT
                                ? Point.ORIGIN
                                : origin == CENTRE ? new Point(cell.x() / 2, cell.y() / 2) : new Point(0, cell.y()));
        if (isOld && size.y() > size.x() && (isTransposed ? across : down)) {
            at = at.plus(new Point(0, size.y() - size.x()));
        } else if (isOld && size.x() > size.y() && (isTransposed ? down : across)) {
            at = at.plus(new Point(size.x() - size.y(), 0));
        }
        Affine turn = isTransposed ? Affine.TRANSPOSE : Affine.IDENTITY;
        Point turned = turn.apply(size);
        at = turn.apply(at);
        double x = !across ? at.x() : turned.x() - (origin == CENTRE ? at.x() / 2 : at.x());
        double y = !down ? at.y() : turned.y() + (origin == TOP_LEFT ? -at.y() : at.y());
        return new Affine(own.a(), own.b(), own.c(), own.d(), 0, 0)
                .then(turn)
                .then(Affine.box(x, y, across ? -1 : 1, down ? -1 : 1))
                .then(centring(turned));
    }

    private List<Outline> shapes(Properties tile, Optional<Point> part, String layer, UnaryOperator<Affine> placing) {
        List<Outline> shapes = new ArrayList<>();
        if (node.number("collision_layer", 1) == 0 && node.number("collision_mask", 1) == 0) {
            return shapes;
        }
        for (Value item : tile.find("shapes").map(Value::items).orElse(List.of())) {
            Properties entry = item.entries();
            Optional<Properties> shape = item.type().isEmpty() ? entry.resource("shape") : item.resource();
            if (shape.isPresent() && part.stream().allMatch(entry.point("autotile_coord", 0, 0)::equals)) {
                Affine place = entry.find("shape_transform")
                        .map(Value::transform)
                        .orElse(Affine.moving(tile.point("shape_offset", 0, 0)));
                shapes.addAll(Outline.moved(CollisionShapes.ofTile(shape.get(), log), placing.apply(place)));
                if (entry.is("one_way", false)) {
                    CollisionShapes.warnOfOneWay("tiles of " + SafeText.quoted(layer), log);
                }
            }
        }
        return shapes;
    }
}
