package dev.heathold.format.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.format.InputFile;
import dev.heathold.grid.Grid;
import dev.heathold.grid.SizeLimit;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Source;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Set;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads a floor plan: whatever is darker than half, laid on white, is wall. */
final class PngImporter implements Importer {
    /** The most of a picture that is unpacked at once. */
    private static final int STRIP_BYTES = 64 << 20;

    @Override
    public String format() {
        return "PNG floor plan";
    }

    @Override
    public List<ImportOption> options() {
        return List.of(ImportOption.SCALE);
    }

    @Override
    public boolean recognises(InputFile file, Set<String> jsonKeys) {
        return file.startsWith(0x89, 'P', 'N', 'G');
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        int scale = options.scale();
        Header header = decode(
                file,
                reader -> new Header(
                        reader.getWidth(0),
                        reader.getHeight(0),
                        (reader.getImageTypes(0).next().getColorModel().getPixelSize() + 7) / 8));
        header.check(scale);
        Sketch sketch = new Sketch(
                cells(header.width, scale), cells(header.height, scale), new Source("png", 0, 0, scale, scale), log);
        int stripRows = Math.max(1, STRIP_BYTES / header.pixelBytes / header.width);
        for (int top = 0; top < header.height; top += stripRows) {
            Rectangle strip = new Rectangle(0, top, header.width, Math.min(stripRows, header.height - top));
            paint(
                    decode(file, reader -> {
                        ImageReadParam part = reader.getDefaultReadParam();
                        part.setSourceRegion(strip);
                        return reader.read(0, part);
                    }),
                    top,
                    scale,
                    sketch);
        }
        log.took(PartUse.WALL, "pixels darker than half" + (scale > 1 ? ", " + scale + " to a cell's side" : ""));
        return sketch;
    }

    private record Header(int width, int height, int pixelBytes) {
        void check(int scale) {
            String picture = "the picture is " + width + " × " + height + " pixels";
            if ((double) width * height * pixelBytes > InputFile.MAX_BYTES) {
                throw new FileException(0, picture + ", and unpacks past the limit of 256 MB. Shrink it");
            }
            int least = scale;
            while (cells(Math.max(width, height), least) > Grid.MAX_SIDE
                    || cells(width, least) * cells(height, least) > Grid.MAX_CELLS) {
                least++;
            }
            if (least > scale) {
                String problem = picture + ", " + SizeLimit.PAST_THE_LIMIT;
                throw least > ImportOptions.MAX_SCALE
                        ? new FileException(0, problem)
                        : ImportLog.refusal(
                                0,
                                problem,
                                ImportLog.remedy(ImportOption.SCALE, "to make it fit", Integer.toString(least)));
            }
        }
    }

    private static long cells(long pixels, int scale) {
        return (pixels + scale - 1) / scale;
    }

    private interface Decoding<T> {
        T apply(ImageReader reader) throws IOException;
    }

    private static <T> T decode(InputFile file, Decoding<T> decoding) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream bytes = file.bytes();
                ImageInputStream in = new MemoryCacheImageInputStream(bytes)) {
            reader.setInput(in, true, true);
            return decoding.apply(reader);
        } catch (IOException | RuntimeException broken) {
            // The JDK's decoder wraps every failure, and lets unchecked ones out on some damaged files.
            if (broken.getCause() instanceof OutOfMemoryError full) {
                throw full;
            }
            throw new FileException(0, "the PNG is damaged or cut off. Export it again");
        } finally {
            reader.dispose();
        }
    }

    /** Reads the raster, since {@code getRGB} brightens grey pictures. */
    private static void paint(BufferedImage strip, int top, int scale, Sketch sketch) {
        Raster raster = strip.getRaster();
        ColorModel colours = strip.getColorModel();
        int bands = raster.getNumBands();
        int[] samples = new int[raster.getWidth() * bands];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, raster.getWidth(), 1, samples);
            for (int x = 0; x < raster.getWidth(); x++) {
                if (darkness(colours, samples, x * bands, bands) > 0.5) {
                    sketch.paint(x / scale, (top + y) / scale, Tile.WALL);
                }
            }
        }
    }

    /** Returns 0 for white or clear, and 1 for solid black. */
    private static double darkness(ColorModel colours, int[] samples, int first, int bands) {
        int sample = samples[first];
        if (colours instanceof IndexColorModel palette) {
            double light = luma(palette.getRed(sample), palette.getGreen(sample), palette.getBlue(sample));
            return (1 - light / 255) * palette.getAlpha(sample) / 255;
        }
        double full = (1 << colours.getComponentSize(0)) - 1;
        double light = bands < 3 ? sample : luma(sample, samples[first + 1], samples[first + 2]);
        return (1 - light / full) * (colours.hasAlpha() ? samples[first + bands - 1] / full : 1);
    }

    private static double luma(int red, int green, int blue) {
        return 0.299 * red + 0.587 * green + 0.114 * blue;
    }
}
