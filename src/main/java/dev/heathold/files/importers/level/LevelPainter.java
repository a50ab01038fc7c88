package dev.heathold.files.importers.level;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.UseChooser;
import dev.heathold.files.json.Json;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.Supply;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Decides what a level's tiles and objects are, and paints them. */
public final class LevelPainter {
    private final Level level;
    private final ImportOptions options;
    private final ImportLog log;
    private final List<LayerSurvey> surveys = new ArrayList<>();
    private final List<UseChooser.Decision> ofObjects = new ArrayList<>();

    private LevelPainter(Level level, ImportOptions options, ImportLog log) {
        this.level = level;
        this.options = options;
        this.log = log;
        int known = 0;
        for (TileLayer layer : level.layers()) {
            LayerSurvey survey = new LayerSurvey(layer, known);
            surveys.add(survey);
            known += survey.entries().size();
        }
    }

    public static Sketch paint(Level level, ImportOptions options, ImportLog log) {
        return new LevelPainter(level, options, log).paint();
    }

    private Sketch paint() {
        UseChooser chooser;
        try {
            chooser = decide();
        } catch (FileException needsChoice) {
            // It is in this case above all that a person needs to see the level.
            log.show(new LevelScenery(level, surveys, layOut(level.grid().apply(List.of()))));
            throw needsChoice;
        }
        Level.TileGrid grid = level.grid()
                .apply(surveys.stream()
                        .filter(survey -> shapesTheRoom(survey, chooser))
                        .map(survey -> survey.layer)
                        .toList());
        CellLayout layout = layOut(grid);
        log.show(new LevelScenery(level, surveys, layout));
        Sketch sketch = new Sketch(layout.width(), layout.height(), layout.source(), log);
        sketch.setTileSide(
                Math.min(grid.tileWidth(), grid.tileHeight()) / layout.source().cellWidth());
        if (chooser.picksAny(PartUse.FLOOR) || (log.tookAny(PartUse.FLOOR) && !chooser.picksAny(PartUse.WALL))) {
            sketch.wallAllElse();
        }
        surveys.forEach(
                survey -> new TilePainter(survey, layout, options.cellSize().isPresent(), sketch, log).paint());
        for (int i = 0; i < ofObjects.size(); i++) {
            paint(level.objects().get(i), ofObjects.get(i).use(), grid, layout, sketch);
        }
        List<LevelPart> parts = LevelPart.all(level, surveys, ofObjects);
        UnusedParts.list(parts, log);
        new Suspects(parts, log).name(layout.source());
        warnIfOblong(layout.source());
        return sketch;
    }

    private UseChooser decide() {
        List<List<Label>> things = new ArrayList<>();
        List<Label> idle = new ArrayList<>(level.idle());
        for (LayerSurvey survey : surveys) {
            idle.addAll(survey.layer.labels());
            survey.entries().forEach(entry -> things.add(entry.labels));
        }
        level.objects().forEach(object -> things.add(object.labels()));
        UseChooser chooser = new UseChooser(things, idle, options, log);
        for (LayerSurvey survey : surveys) {
            survey.entries().forEach(entry -> entry.decision = take(chooser.of(entry.labels)));
            if (survey.entries().isEmpty()) {
                take(chooser.of(survey.layer.labels()));
            }
        }
        level.objects().forEach(object -> ofObjects.add(take(chooser.of(object.labels()))));
        if (!log.tookAny(PartUse.WALL)
                && !log.tookAny(PartUse.FLOOR)
                && !log.isGiven(ImportOption.WALLS)
                && !chooser.picksAny(PartUse.FLOOR)) {
            throw log.needsWalls();
        }
        return chooser;
    }

    private UseChooser.Decision take(UseChooser.Decision decision) {
        log.took(decision.use(), decision.origin());
        return decision;
    }

    private static boolean shapesTheRoom(LayerSurvey survey, UseChooser chooser) {
        return Stream.concat(
                        Stream.of(chooser.of(survey.layer.labels())),
                        survey.entries().stream().map(entry -> entry.decision))
                .anyMatch(decision -> decision.use() == PartUse.WALL || decision.use() == PartUse.FLOOR);
    }

    private CellLayout layOut(Level.TileGrid grid) {
        return CellLayout.of(level.format(), grid, options.cellSize(), () -> {
            List<Outline> reach = new ArrayList<>();
            // A tile that is a little off the grid takes the cell of its centre, and no more.
            List<Outline> middle =
                    List.of(options.cellSize().isPresent() ? Outline.UNIT : Outline.box(0.499, 0.499, 0, 0));
            surveys.forEach(survey -> survey.entries().forEach(entry -> {
                Affine place = survey.layer.place();
                boolean isOnGrid = place.a() == grid.tileWidth() && place.d() == grid.tileHeight();
                reach.add(entry.reach(isOnGrid ? middle : List.of(Outline.UNIT)).moved(place));
                if (entry.decision.use() != PartUse.NONE && !entry.type.shapes().isEmpty()) {
                    reach.add(entry.reach(List.of(inset(Bounds.of(entry.type.shapes()))))
                            .moved(place));
                }
            }));
            for (int i = 0; i < level.objects().size(); i++) {
                LevelObject object = level.objects().get(i);
                if (level.spansObjects()
                        || (i < ofObjects.size() && ofObjects.get(i).use() != PartUse.NONE)) {
                    reach.add(Outline.of(List.of(object.centre()), false));
                    reach.addAll(object.body());
                }
            }
            return reach;
        });
    }

    /** Returns a tile's shapes without a rim that covers no centre, so that a careless edge adds no row to the map. */
    private static Outline inset(Bounds shapes) {
        double across = Math.min(0.499, shapes.width() / 2);
        double down = Math.min(0.499, shapes.height() / 2);
        return new Bounds(shapes.left() + across, shapes.top() + down, shapes.right() - across, shapes.bottom() - down)
                .outline();
    }

    private void paint(LevelObject object, PartUse use, Level.TileGrid grid, CellLayout layout, Sketch sketch) {
        if (object.property(Label.OWN_PROPERTY).equals(LevelObject.START)) {
            sketch.markStart(layout.toCells().apply(object.centre()).snapped().cell());
            return;
        } else if (use == PartUse.NONE) {
            return;
        }
        List<Outline> body = Outline.moved(object.body(), layout.toCells());
        Point centre = layout.toCells().apply(object.centre()).snapped();
        if (use == PartUse.SUPPLY) {
            sketch.place(new Supply(object.name(), centre.cell(), object.supplyValues(log), List.of()));
            return;
        } else if (use.isMarker()) {
            Bounds size = Bounds.of(object.body());
            boolean isArea = object.isArea() && (size.width() > grid.tileWidth() || size.height() > grid.tileHeight());

            sketch.place(new Sketch.Marker(
                    use,
                    object.name(),
                    object.description(),
                    centre,
                    isArea ? body : List.of(),
                    object.property(LevelObject.ENTRANCE_PROPERTY),
                    object.traits(log)));
            return;
        }
        if (use == PartUse.BARRIER) {
            sketch.place(object.door(log), body, centre);
            return;
        }
        boolean matters = false;
        for (Outline shape : body) {
            if (shape.closed()) {
                matters |= sketch.draw(shape, use);
            } else {
                sketch.drawLine(shape, use);
                matters = true;
            }
        }
        if (!matters && sketch.contains(centre.cell().x(), centre.cell().y())) {
            log.warn(
                    RemarkKind.LEFT_OUT,
                    "left out what is too small to block a cell",
                    object.description(),
                    ImportLog.remedy(ImportOption.CELL_SIZE, "for smaller cells"));
        }
    }

    private void warnIfOblong(Source source) {
        if (source.cellWidth() != source.cellHeight()) {
            long side = BigInteger.valueOf((long) source.cellWidth())
                    .gcd(BigInteger.valueOf((long) source.cellHeight()))
                    .longValue();
            log.warn(
                    RemarkKind.NOT_SQUARE,
                    "the tiles are " + Json.digitsOf(source.cellWidth()) + " × " + Json.digitsOf(source.cellHeight())
                            + " pixels, but cells are measured as squares",
                    ImportLog.remedy(
                            ImportOption.CELL_SIZE,
                            "for true distances",
                            Long.toString(Math.max(1, Math.min(side, ImportOptions.MAX_SCALE)))));
        }
    }
}
