package dev.heathold.files.importers.picture;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Label;
import dev.heathold.files.io.InputFile;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.w3c.dom.Element;

/** Decodes parts of a PNG. */
final class PngFile {
    private PngFile() {}

    record Header(int width, int height, int pixelBytes) {}

    interface Pixels {
        /** {@code darkness} is 0 for white or clear, and 1 for solid black. */
        void visit(int x, int y, int colour, double darkness);
    }

    /** The colour of a pixel that is more than half clear. */
    static final int CLEAR = -1;

    static Header header(InputFile file) throws IOException {
        return decode(
                file,
                reader -> new Header(
                        reader.getWidth(0),
                        reader.getHeight(0),
                        (reader.getImageTypes(0).next().getColorModel().getPixelSize() + 7) / 8));
    }

    /** Visits one pixel in so many of a region, counting from its corner. */
    static void visit(InputFile file, Rectangle region, int step, Pixels pixels) throws IOException {
        int clearGrey = decode(file, PngFile::clearGrey);
        BufferedImage image = decode(file, reader -> {
            ImageReadParam part = reader.getDefaultReadParam();
            part.setSourceRegion(region);
            part.setSourceSubsampling(step, step, 0, 0);
            return reader.read(0, part);
        });
        // It reads the raster, since getRGB brightens grey pictures.
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int[] samples = new int[raster.getWidth() * bands];
        int full = (1 << image.getColorModel().getComponentSize(0)) - 1;
        int[] rgba = {0, 0, 0, full};
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, raster.getWidth(), 1, samples);
            for (int x = 0; x < raster.getWidth(); x++) {
                int sample = samples[x * bands];
                if (image.getColorModel() instanceof IndexColorModel palette) {
                    palette.getComponents(sample, rgba, 0);
                } else if (bands >= 3) {
                    System.arraycopy(samples, x * bands, rgba, 0, bands);
                } else {
                    Arrays.fill(rgba, 0, 3, sample);
                    if (bands == 2) {
                        int unlessClear = sample == clearGrey ? 0 : full;
                        rgba[3] = clearGrey >= 0 ? unlessClear : samples[x * bands + 1];
                    }
                }
                report(pixels, x, y, rgba[0], rgba[1], rgba[2], rgba[3], full);
            }
        }
    }

    /**
     * Returns the grey, from 0 to 255, that is clear in a picture of under 8 bits; or -1. The JDK misses it, since it
     * widens the pixels to 8 bits and not the grey that it compares them with.
     */
    private static int clearGrey(ImageReader reader) throws IOException {
        Element tree = (Element) reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0");
        Element header = (Element) tree.getElementsByTagName("IHDR").item(0);
        int bits = Integer.parseInt(header.getAttribute("bitDepth"));
        return bits < 8 && tree.getElementsByTagName("tRNS_Grayscale").item(0) instanceof Element clear
                ? Integer.parseInt(clear.getAttribute("gray")) * 255 / ((1 << bits) - 1)
                : -1;
    }

    private static void report(Pixels pixels, int x, int y, int red, int green, int blue, int alpha, int full) {
        int colour = 2 * alpha < full
                ? CLEAR
                : ((red * 255 / full) << 16) | ((green * 255 / full) << 8) | (blue * 255 / full);
        pixels.visit(x, y, colour, (1 - (0.299 * red + 0.587 * green + 0.114 * blue) / full) * alpha / full);
    }

    static Label label(int colour) {
        return colour == CLEAR ? Label.plain("clear", "colour") : Label.colour(colour);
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
}
