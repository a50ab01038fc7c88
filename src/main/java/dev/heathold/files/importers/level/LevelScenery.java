package dev.heathold.files.importers.level;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Contents;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.Scenery;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Rect;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Draws a level, and says what lies on a cell of it. */
record LevelScenery(Level level, List<LayerSurvey> surveys, CellLayout layout) implements Scenery {
    private static final int MAX_PIXELS_TO_A_CELL = 64;

    @Override
    public Rect cells() {
        return new Rect(0, 0, layout.width(), layout.height());
    }

    @Override
    public List<Contents.Part> partsAt(Cell cell) {
        Rectangle2D square = new Rectangle2D.Double(cell.x(), cell.y(), 1, 1);
        Deque<List<Label>> found = new ArrayDeque<>();
        for (LayerSurvey survey : surveys) {
            Affine toCells = survey.layer.place().then(layout.toCells());
            survey.layer.tiles().visit((x, y, key) -> {
                Point centre = toCells.apply(new Point(x + 0.5, y + 0.5));
                if (Math.abs(centre.x() - square.getCenterX()) <= Math.max(0.5, Math.abs(toCells.a() + toCells.c()) / 2)
                        && Math.abs(centre.y() - square.getCenterY())
                                <= Math.max(0.5, Math.abs(toCells.b() + toCells.d()) / 2)) {
                    found.push(survey.entry(key).labels);
                }
            });
        }
        for (LevelObject object : level.objects()) {
            if (layout.toCells().apply(object.centre()).cell().equals(cell)
                    || object.body().stream()
                            .anyMatch(
                                    shape -> path(shape.moved(layout.toCells())).intersects(square))) {
                found.push(object.labels());
            }
        }
        return found.stream()
                .flatMap(List::stream)
                .filter(label -> !label.name().isBlank())
                .map(Label::part)
                .distinct()
                .toList();
    }

    private static Path2D path(Outline shape) {
        Path2D path = new Path2D.Double();
        for (Point corner : shape.corners()) {
            if (path.getCurrentPoint() == null) {
                path.moveTo(corner.x(), corner.y());
            }
            path.lineTo(corner.x(), corner.y());
        }
        if (shape.closed() && path.getCurrentPoint() != null) {
            path.closePath();
        }
        return path;
    }

    private BufferedImage picture(BiConsumer<Graphics2D, Affine> drawing) {
        double scale = Math.min(
                Math.min(MAX_PIXELS_TO_A_CELL, Math.ceil(layout.source().cellWidth())),
                (double) MAX_PIXELS / Math.max(layout.width(), layout.height()));
        // A whole number of pixels to a cell leaves no seams.
        double side = scale < 1 ? scale : Math.floor(scale);
        BufferedImage image = new BufferedImage(
                (int) Math.ceil(layout.width() * side),
                (int) Math.ceil(layout.height() * side),
                BufferedImage.TYPE_INT_ARGB);
        Graphics2D pen = image.createGraphics();
        drawing.accept(pen, layout.toCells().then(Affine.scaling(side, side)));
        pen.dispose();
        return image;
    }

    @Override
    public Optional<BufferedImage> art() {
        SpriteSheets sheets = new SpriteSheets();
        BufferedImage art = picture((pen, toPixels) -> {
            level.backdrops().forEach(sprite -> sheets.draw(pen, sprite.moved(toPixels)));
            for (TileLayer layer : level.art()) {
                Map<Long, Optional<Sprite>> sprites = new HashMap<>();
                Affine place = layer.place().then(toPixels);
                layer.tiles()
                        .visit((x, y, key) -> sprites.computeIfAbsent(
                                        key, unused -> layer.types().apply(key).sprite())
                                .ifPresent(sprite -> sheets.draw(
                                        pen,
                                        sprite.moved(Affine.moving((double) x, (double) y)
                                                .then(place)))));
            }
            level.objects()
                    .forEach(object -> object.sprite().ifPresent(sprite -> sheets.draw(pen, sprite.moved(toPixels))));
        });
        return sheets.drewAny() ? Optional.of(art) : Optional.empty();
    }

    @Override
    public BufferedImage swatches() {
        return picture((pen, toPixels) -> {
            for (int number = 0; number < surveys.size(); number++) {
                LayerSurvey survey = surveys.get(number);
                Affine place = survey.layer.place().then(toPixels);
                long first = 7L * number;
                survey.layer.tiles().visit((x, y, key) -> {
                    List<Label> own = survey.entry(key).type.labels();
                    pen.setColor(new Color(Scenery.swatch(
                            first + (own.isEmpty() ? 0 : own.get(0).name().hashCode() & 0xFFFF))));
                    pen.fill(path(Outline.box((double) x, (double) y, 1, 1).moved(place)));
                });
            }
        });
    }

    @Override
    public BufferedImage forPointing() {
        BufferedImage picture = art().orElseGet(this::swatches);
        Affine toPixels = layout.toCells()
                .then(Affine.scaling(
                        (double) picture.getWidth() / layout.width(), (double) picture.getHeight() / layout.height()));
        // The picture is shown at about one size, however many pixels it has.
        float line = Math.max(0.5f, Math.max(picture.getWidth(), picture.getHeight()) / 500f);
        Graphics2D pen = picture.createGraphics();
        pen.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        for (LevelObject object : level.objects()) {
            Point centre = toPixels.apply(object.centre());
            for (Outline shape : object.body().isEmpty()
                    ? List.of(Outline.ellipse(centre.x() - 4 * line, centre.y() - 4 * line, 8 * line, 8 * line))
                    : Outline.moved(object.body(), toPixels)) {
                for (Color colour : List.of(Color.BLACK, Color.WHITE)) {
                    pen.setColor(colour);
                    pen.setStroke(new BasicStroke(colour.equals(Color.BLACK) ? 3 * line : line));
                    pen.draw(path(shape));
                }
            }
        }
        pen.dispose();
        return picture;
    }
}
