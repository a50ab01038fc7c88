package dev.heathold.files.importers.level;

import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Sketch;
import dev.heathold.grid.Cell;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Paints one layer's tiles, once it is decided what each is. */
final class TilePainter {
    /** What a tile does: its use, and the shapes that get it. With no shape, it is the tile's own cell that does. */
    private record Effect(PartUse use, List<Outline> shapes) {}

    private final LayerSurvey survey;
    private final Sketch sketch;
    private final ImportLog log;
    private final boolean isFine;
    private final Affine toCells;

    /** Whether each tile is one cell. */
    private final boolean fitsCells;

    private final Cell shift;
    private final Map<LayerSurvey.Entry, Effect> effects = new HashMap<>();
    private boolean hasWarned;

    /** {@code isFine} says that the user asked for cells of another size than the tiles. */
    TilePainter(LayerSurvey survey, CellLayout layout, boolean isFine, Sketch sketch, ImportLog log) {
        this.survey = survey;
        this.sketch = sketch;
        this.log = log;
        this.isFine = isFine;
        toCells = survey.layer.place().then(layout.toCells());
        fitsCells = Outline.UNIT
                        .moved(toCells)
                        .moved(Affine.moving(-toCells.x(), -toCells.y()))
                        .isUnit()
                && toCells.a() > 0.5
                && toCells.d() > 0.5;
        // Each tile takes the cell whose centre it covers.
        Point corner = toCells.apply(Point.ORIGIN).snapped();
        shift = new Cell((int) Math.ceil(corner.x() - 0.5), (int) Math.ceil(corner.y() - 0.5));
        survey.entries().forEach(entry -> effects.put(entry, effect(entry)));
    }

    private Effect effect(LayerSurvey.Entry entry) {
        PartUse use = entry.decision.use();
        TileType type = entry.type;
        if (use == PartUse.SPAWN) {
            log.warn(
                    RemarkKind.GUESSED,
                    "a spawn that doesn't say whose it is was read as an entrance",
                    entry.decision.origin(),
                    ImportLog.remedy(ImportOption.DEFENDERS, "if it is a defender's"));
        }
        if (use == PartUse.NONE || use.isMarker()) {
            return new Effect(use, List.of());
        }
        // Whoever picks a plain tile means its whole cell.
        boolean isWhole = entry.decision.picked()
                && !entry.decision.origin().equals(Label.SHAPED.toString())
                && !isFine
                && type.footprint().isUnit();
        boolean byShape = !type.shapes().isEmpty() && !isWhole && use != PartUse.FLOOR && use != PartUse.ROUGH;
        List<Outline> shapes = byShape ? type.shapes() : List.of(type.footprint());
        return new Effect(use, shapes.size() == 1 && shapes.get(0).isUnit() ? List.of() : shapes);
    }

    void paint() {
        survey.layer.tiles().visit((column, row, key) -> {
            Effect effect = Objects.requireNonNull(effects.get(survey.entry(key)));
            if (fitsCells) {
                paintCell(column + shift.x(), row + shift.y(), effect.shapes().isEmpty() ? effect.use() : PartUse.NONE);
            }
            if (!fitsCells || !effect.shapes().isEmpty()) {
                paintShapes(Affine.moving((double) column, (double) row).then(toCells), effect);
            }
        });
    }

    private void paintCell(long x, long y, PartUse use) {
        if (sketch.contains(x, y)) {
            sketch.markPainted((int) x, (int) y);
            sketch.mark((int) x, (int) y, use);
        } else if (use != PartUse.NONE && !hasWarned) {
            hasWarned = true;
            log.warn(
                    RemarkKind.LEFT_OUT,
                    "left out tiles that lie off the map",
                    survey.layer.labels().stream()
                            .filter(Label::isName)
                            .map(Label::toString)
                            .findFirst()
                            .orElse("a layer"));
        }
    }

    private void paintShapes(Affine place, Effect effect) {
        Outline whole = Outline.UNIT.moved(place);
        if (!fitsCells) {
            sketch.markPainted(whole);
        }
        if (effect.use().isMarker()) {
            Cell centre = place.apply(new Point(0.5, 0.5)).snapped().cell();
            paintCell(centre.x(), centre.y(), effect.use());
        }
        if (effect.use() != PartUse.NONE && effect.use() != PartUse.DEFENDER && effect.use() != PartUse.SUPPLY) {
            (effect.shapes().isEmpty() ? List.of(whole) : Outline.moved(effect.shapes(), place))
                    .forEach(shape -> sketch.draw(shape, effect.use()));
        }
    }
}
