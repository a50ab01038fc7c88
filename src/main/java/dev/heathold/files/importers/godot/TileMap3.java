package dev.heathold.files.importers.godot;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A TileMap of Godot 3. A tile's key is the two numbers that follow its place: which tile, and which part of it. */
record TileMap3(Properties node, Properties tileset, ImportLog log) {
    private static final int ID_BITS = (1 << 29) - 1;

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
        // With no region a tile is its whole image, which is most often a cell in size.
        Point size = hasParts
                ? tile.point("autotile/tile_size", 64, 64)
                : region[2] > 0 && region[3] > 0 ? new Point(region[2], region[3]) : cell;
        boolean isTransposed = key << 32 < 0;
        Point turned = isTransposed ? new Point(size.y(), size.x()) : size;
        Point corner = node.is("centered_textures", false)
                ? new Point((cell.x() - turned.x()) / 2, (cell.y() - turned.y()) / 2)
                : Point.ORIGIN;
        Affine picture = Affine.flipping(isTransposed, (key & (1 << 29)) != 0, (key & (1 << 30)) != 0)
                .then(Affine.box(corner.x(), corner.y(), turned.x(), turned.y()));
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
        return new TileType(
                labels,
                Outline.moved(
                        shapes(tile, hasParts ? Optional.of(part) : Optional.empty()),
                        Affine.scaling(1 / size.x(), 1 / size.y()).then(picture).then(toCells)),
                Outline.UNIT,
                tile.sprite(
                        "texture",
                        Optional.of(Bounds.box(onSheet, size)),
                        picture.then(Affine.moving(tile.point("tex_offset", 0, 0)))
                                .then(toCells)));
    }

    private List<Outline> shapes(Properties tile, Optional<Point> part) {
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
                shapes.addAll(Outline.moved(CollisionShapes.ofResource(shape.get(), true, log), place));
            }
        }
        return shapes;
    }
}
