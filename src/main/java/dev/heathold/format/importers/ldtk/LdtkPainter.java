package dev.heathold.format.importers.ldtk;

import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.format.SafeText;
import dev.heathold.format.importers.ImportLog;
import dev.heathold.format.importers.Label;
import dev.heathold.format.importers.PartUse;
import dev.heathold.format.importers.Point;
import dev.heathold.format.importers.Sketch;
import dev.heathold.format.importers.UseChooser;
import dev.heathold.format.importers.WallShapes;
import dev.heathold.format.json.Json;
import dev.heathold.scenario.Source;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Decides what an LDtk level's layers and entities are, and paints them. */
final class LdtkPainter {
    private record Entity(Json.Members json, LdtkLayer layer, List<Label> labels) {}

    private final ImportLog log;
    private final List<LdtkLayer> layers;
    private final List<LdtkLayer> grids;
    private final List<Entity> entities = new ArrayList<>();
    private final UseChooser chooser;

    /** The layers that are wall when no flag says otherwise. */
    private final List<LdtkLayer> usualWalls;

    LdtkPainter(Json.Members level, List<Json.Members> definitions, ImportOptions options, ImportLog log) {
        this.log = log;
        layers = level.objects("layerInstances").stream()
                .map(json -> LdtkLayer.of(json, definitions))
                .toList();
        if (layers.isEmpty()) {
            throw level.fault("the level has no layer");
        }
        grids = layers.stream()
                .filter(layer -> layer.isIntGrid() || layer.isTiles())
                .toList();
        List<List<Label>> things = new ArrayList<>();
        for (LdtkLayer grid : grids) {
            things.add(List.of(grid.label()));
            things.addAll(grid.values().values());
        }
        for (LdtkLayer layer : layers) {
            layer.json().objects("entityInstances").forEach(json -> entities.add(entity(json, layer)));
        }
        entities.forEach(entity -> things.add(entity.labels()));
        chooser = new UseChooser(things, options, log);
        usualWalls = chooser.isFlagged(PartUse.WALL) ? List.of() : findWalls();
    }

    /** An entity such as a WallTorch is no wall, so only a flag makes one of it. */
    private static Entity entity(Json.Members json, LdtkLayer layer) {
        List<Label> labels = new ArrayList<>(List.of(Label.of(json.text("__identifier"), "entity name")));
        json.list("__tags").forEach(tag -> labels.add(Label.of(tag.asText("a tag"), "tag")));
        labels.add(layer.label());
        return new Entity(
                json,
                layer,
                labels.stream()
                        .map(label -> label.guessingOnly(PartUse::isMarker))
                        .toList());
    }

    private List<LdtkLayer> findWalls() {
        boolean hasOneIntGrid = grids.stream().filter(LdtkLayer::isIntGrid).count() == 1;
        return Stream.<Predicate<LdtkLayer>>of(
                        layer -> layer.isIntGrid() && layer.label().guess() == PartUse.WALL,
                        layer -> layer.isIntGrid() && hasOneIntGrid,
                        LdtkLayer::namesWalls,
                        layer -> layer.label().guess() == PartUse.WALL)
                .map(rule -> grids.stream().filter(rule).toList())
                .filter(found -> !found.isEmpty())
                .findFirst()
                .orElseThrow(log::needsWalls);
    }

    private UseChooser.Decision decision(LdtkLayer layer, List<Label> value) {
        UseChooser.Decision own = chooser.of(value);
        UseChooser.Decision ofLayer = chooser.of(List.of(layer.label()));
        if (own.picked()) {
            return own;
        } else if (ofLayer.picked() && ofLayer.use() != PartUse.WALL) {
            return ofLayer;
        } else if (!ofLayer.picked() && !usualWalls.contains(layer)) {
            return UseChooser.Decision.NONE;
        } else if (!layer.namesWalls()) {
            return new UseChooser.Decision(PartUse.WALL, layer.label().toString(), false);
        }
        return LdtkLayer.isWall(value)
                ? new UseChooser.Decision(PartUse.WALL, value.get(0) + " of " + layer.label(), false)
                : UseChooser.Decision.NONE;
    }

    private boolean holdsWalls(LdtkLayer layer) {
        return Stream.concat(Stream.of(List.<Label>of()), layer.values().values().stream())
                .anyMatch(value -> decision(layer, value).use() == PartUse.WALL);
    }

    Sketch paint() {
        // The finest grid of walls sets the cells.
        LdtkLayer base = grids.stream()
                .filter(this::holdsWalls)
                .min(Comparator.comparingInt(LdtkLayer::gridSize))
                .orElse(grids.isEmpty() ? layers.get(0) : grids.get(0));
        Source source = base.json()
                .checked(() ->
                        new Source("ldtk", base.offset().x(), base.offset().y(), base.gridSize(), base.gridSize()));
        Sketch sketch = new Sketch(base.width(), base.height(), source, log);
        WallShapes shapes = new WallShapes(sketch);
        grids.forEach(layer -> paintGrid(layer, base, sketch, shapes));
        entities.forEach(entity -> paintEntity(entity, sketch, shapes));
        return sketch;
    }

    private void paintGrid(LdtkLayer layer, LdtkLayer base, Sketch sketch, WallShapes shapes) {
        Map<Integer, PartUse> uses = new HashMap<>();
        layer.values().forEach((number, value) -> uses.put(number, take(decision(layer, value))));
        UseChooser.Decision unnamed = decision(layer, List.of());
        PartUse otherwise = take(unnamed);
        int size = layer.gridSize();
        Point offset = layer.offset();
        boolean linesUp = size == base.gridSize() && offset.equals(base.offset());
        layer.visit((x, y, value) -> {
            PartUse use = uses.getOrDefault(value, otherwise);
            Point corner = offset.plus(new Point((double) x * size, (double) y * size));
            if (use == PartUse.WALL && !linesUp) {
                shapes.rectangle(corner.x(), corner.y(), size, size);
            } else if (use != PartUse.NONE) {
                Point at = sketch.inCells(corner.plus(new Point(size / 2.0, size / 2.0)));
                if (at.x() >= 0 && at.y() >= 0 && at.x() < sketch.width() && at.y() < sketch.height()) {
                    sketch.mark((int) at.x(), (int) at.y(), use);
                }
            }
        });
    }

    private PartUse take(UseChooser.Decision decision) {
        log.took(decision.use(), decision.origin());
        return decision.use();
    }

    private void paintEntity(Entity entity, Sketch sketch, WallShapes shapes) {
        PartUse use = take(chooser.of(entity.labels()));
        if (use == PartUse.NONE) {
            return;
        }
        Json.Members json = entity.json();
        String name = json.text("__identifier");
        String description = "entity " + SafeText.quoted(name);
        double width = json.number("width", entity.layer().gridSize());
        double height = json.number("height", entity.layer().gridSize());
        // The position is that of the pivot, which may be anywhere in the entity's box.
        Point pivot = json.given("__pivot").map(LdtkPainter::pair).orElse(Point.ORIGIN);
        Point corner = pair(json.require("px", "an entity"))
                .plus(entity.layer().offset())
                .plus(new Point(-pivot.x() * width, -pivot.y() * height));
        if (use.isMarker()) {
            sketch.place(
                    new Sketch.Marker(use, name, description, corner.plus(new Point(width / 2, height / 2)), "", 1));
        } else if (!shapes.rectangle(corner.x(), corner.y(), width, height)) {
            log.warn(RemarkKind.LEFT_OUT, WallShapes.TOOK_NO_CELL, description);
        }
    }

    private static Point pair(Json value) {
        List<Json> both = value.asArray("an entity's position");
        if (both.size() != 2) {
            throw value.mustBe("an entity's position", "[x, y]");
        }
        return new Point(both.get(0).asNumber("x"), both.get(1).asNumber("y"));
    }
}
