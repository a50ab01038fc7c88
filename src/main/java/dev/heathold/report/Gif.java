package dev.heathold.report;

import dev.heathold.files.io.Content;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.render.Film;
import dev.heathold.render.FilmColours;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.io.IOException;
import java.util.Arrays;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Writes a film as a looping GIF, in which a frame holds only the pixels that changed. */
public final class Gif {
    private static final int FRAME_HUNDREDTHS = 6;
    private static final int LAST_FRAME_HUNDREDTHS = 250;

    private Gif() {}

    public static Content of(Film film, Workers workers) {
        return out -> {
            ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
            Scheduler.of(workers).report("Filming", 0, film.frames());
            FilmColours colours = new FilmColours();
            try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
                writer.setOutput(stream);
                writer.prepareWriteSequence(null);
                byte[] shown = new byte[0];
                for (int frame = 0; film.hasNext(); frame++) {
                    Scheduler.stopIfCancelled();
                    BufferedImage image = colours.reduce(PictureWriter.drawn(film::next));
                    byte[] pixels = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
                    byte[] whole = pixels.clone();
                    Rectangle changed =
                            frame == 0 ? image.getRaster().getBounds() : keepChanges(shown, pixels, image.getWidth());
                    write(
                            writer,
                            image,
                            changed,
                            frame == 0,
                            film.hasNext() ? FRAME_HUNDREDTHS : LAST_FRAME_HUNDREDTHS);
                    shown = whole;
                    Scheduler.of(workers).report("Filming", frame + 1, film.frames());
                }
                writer.endWriteSequence();
            } finally {
                writer.dispose();
            }
        };
    }

    /** Makes each pixel that is as before transparent, which packs far better, and returns where the others are. */
    private static Rectangle keepChanges(byte[] before, byte[] after, int width) {
        // Never empty, since a frame needs a pixel.
        int first = Math.max(0, Arrays.mismatch(before, after));
        Rectangle changed = new Rectangle(first % width, first / width, 1, 1);
        for (int pixel = 0; pixel < after.length; pixel++) {
            if (before[pixel] == after[pixel]) {
                after[pixel] = (byte) FilmColours.UNUSED;
            } else {
                changed.add(pixel % width, pixel / width);
                changed.add(pixel % width + 1, pixel / width + 1);
            }
        }
        return changed;
    }

    private static void write(ImageWriter writer, BufferedImage image, Rectangle part, boolean first, int hundredths)
            throws IOException {
        ImageWriteParam options = writer.getDefaultWriteParam();
        options.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        BufferedImage patch = new BufferedImage(
                image.getColorModel(),
                image.getRaster().createCompatibleWritableRaster(part.width, part.height),
                false,
                null);
        patch.getRaster().setRect(-part.x, -part.y, image.getRaster());
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(patch), options);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "ImageDescriptor",
                "imageLeftPosition=" + part.x,
                "imageTopPosition=" + part.y,
                "imageWidth=" + part.width,
                "imageHeight=" + part.height,
                "interlaceFlag=FALSE"));
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod=doNotDispose",
                "userInputFlag=FALSE",
                "transparentColorFlag=" + (first ? "FALSE" : "TRUE"),
                "transparentColorIndex=" + FilmColours.UNUSED,
                "delayTime=" + hundredths));
        if (first) {
            IIOMetadataNode loop = node("ApplicationExtension", "applicationID=NETSCAPE", "authenticationCode=2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(node("ApplicationExtensions")).appendChild(loop);
        }
        metadata.mergeTree(metadata.getNativeMetadataFormatName(), root);
        writer.writeToSequence(new IIOImage(patch, null, metadata), options);
    }

    private static IIOMetadataNode node(String name, String... attributes) {
        IIOMetadataNode node = new IIOMetadataNode(name);
        for (String attribute : attributes) {
            String[] parts = attribute.split("=", 2);
            node.setAttribute(parts[0], parts[1]);
        }
        return node;
    }
}
