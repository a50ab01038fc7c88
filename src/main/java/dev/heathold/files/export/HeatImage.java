package dev.heathold.files.export;

import dev.heathold.files.importers.Affine;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.Point;
import dev.heathold.files.importers.tiled.Projection;
import dev.heathold.files.io.Content;
import dev.heathold.grid.Cell;
import dev.heathold.scenario.Source;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.util.List;
import java.util.function.ToIntFunction;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** The heat as a picture at the map's own size, since an image layer can't be stretched. */
final class HeatImage {
    /** Tiled loads a picture of up to 4 GB, at four bytes a pixel. */
    static final long MAX_PIXELS = 1L << 30;

    /** Where it lies on Tiled's screen. */
    final Bounds place;

    private final Additions additions;
    private final Affine toCells;

    /** {@code mapRows} places an isometric map, whose left tip touches the screen's edge. */
    HeatImage(Additions additions, Projection projection, double mapRows) {
        this.additions = additions;
        Source source = additions.source();
        double shift = projection.isIsometric() ? Math.floor(mapRows * projection.tileWidth() / 2) : 0;
        Affine toScreen = Affine.box(source.originX(), source.originY(), source.cellWidth(), source.cellHeight())
                .then(projection.toScreen())
                .then(Affine.moving(shift, 0));
        place = Bounds.of(List.of(
                Outline.box(0, 0, additions.cells().width(), additions.cells().height())
                        .moved(toScreen)));
        toCells = Affine.moving(place.left() + 0.5 - shift, place.top() + 0.5)
                .then(projection.fromScreen())
                .then(Affine.moving(-source.originX(), -source.originY()))
                .then(Affine.scaling(1 / source.cellWidth(), 1 / source.cellHeight()));
    }

    boolean fits() {
        return place.width() * place.height() <= MAX_PIXELS;
    }

    int width() {
        return (int) Math.ceil(place.width());
    }

    int height() {
        return (int) Math.ceil(place.height());
    }

    /** Each pixel is worked out as it is written, so the picture takes no memory. */
    Content png(ToIntFunction<Cell> colourOf) {
        int width = width();
        DataBuffer pixels = new DataBuffer(DataBuffer.TYPE_INT, width * height()) {
            private Cell last = new Cell(-1, -1);
            private int colour;

            @Override
            public int getElem(int bank, int index) {
                Cell cell = toCells.apply(new Point(index % width, Math.floorDiv(index, width)))
                        .cell();
                if (!cell.equals(last)) {
                    last = cell;
                    colour = additions.cells().contains(cell.x(), cell.y()) ? colourOf.applyAsInt(cell) : 0;
                }
                return colour;
            }

            @Override
            public void setElem(int bank, int index, int value) {
                throw new UnsupportedOperationException();
            }
        };
        ColorModel colours = ColorModel.getRGBdefault();
        BufferedImage image = new BufferedImage(
                colours,
                Raster.createWritableRaster(colours.createCompatibleSampleModel(width, height()), pixels, null),
                false,
                null);
        return out -> {
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                ImageIO.write(image, "png", stream);
            }
        };
    }
}
