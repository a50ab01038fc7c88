package dev.heathold.render;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.stream.IntStream;

/** One set of 256 colours for all of a film's frames, so that nothing flickers and no cell is dithered. */
public final class FilmColours {
    /** The one place that no pixel is given. */
    public static final int UNUSED = 255;

    private static final int HEAT_SHADES = 85;
    private static final int GREYS = 24;

    private final int[] colours;
    private final IndexColorModel model;

    /** The nearest colour's place for each colour at 6 bits a channel, or -1 until it is needed. */
    private final short[] nearest = new short[1 << 18];

    public FilmColours() {
        IntStream marks = IntStream.concat(
                IntStream.of(
                        Colours.WHITE,
                        Colours.INK,
                        Colours.WALL,
                        Colours.COVER,
                        Colours.NO_HEAT,
                        Colours.ENTRANCE,
                        Colours.DEFENDER,
                        Colours.BARRIER,
                        Colours.STEEL,
                        Colours.SHUT,
                        Colours.VITAL,
                        Colours.SHOT,
                        Colours.HARM,
                        Colours.POOL,
                        Colours.HELP),
                ZombieLook.COLOURS.stream().mapToInt(colour -> colour));
        IntStream heat = IntStream.range(0, HEAT_SHADES).map(shade -> Palette.HEAT.at(shade / (HEAT_SHADES - 1.0)));
        IntStream greys =
                IntStream.range(1, GREYS).map(grey -> Colours.mix(Colours.INK, Colours.WHITE, (double) grey / GREYS));
        // A coarse cube catches the blends at markers' edges.
        IntStream cube = IntStream.range(0, 125).map(n -> 63 * (((n / 25) << 16) | ((n / 5 % 5) << 8) | (n % 5)));
        colours = Arrays.copyOf(
                IntStream.concat(IntStream.concat(marks, heat), IntStream.concat(greys, cube))
                        .toArray(),
                256);
        model = new IndexColorModel(8, colours.length, colours, 0, false, -1, DataBufferByte.TYPE_BYTE);
        Arrays.fill(nearest, (short) -1);
    }

    /** Returns one of a {@link Film}'s frames in these colours. */
    public BufferedImage reduce(BufferedImage frame) {
        BufferedImage reduced =
                new BufferedImage(frame.getWidth(), frame.getHeight(), BufferedImage.TYPE_BYTE_INDEXED, model);
        int[] from = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
        byte[] to = ((DataBufferByte) reduced.getRaster().getDataBuffer()).getData();
        for (int pixel = 0; pixel < from.length; pixel++) {
            int rgb = from[pixel];
            int bucket = ((rgb >> 6) & 0x3F000) | ((rgb >> 4) & 0xFC0) | ((rgb >> 2) & 0x3F);
            if (nearest[bucket] < 0) {
                nearest[bucket] = (short) findNearest(rgb);
            }
            to[pixel] = (byte) nearest[bucket];
        }
        return reduced;
    }

    private int findNearest(int rgb) {
        int best = 0;
        for (int i = 1; i < UNUSED; i++) {
            best = gap(rgb, colours[i]) < gap(rgb, colours[best]) ? i : best;
        }
        return best;
    }

    private static int gap(int a, int b) {
        int sum = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            int difference = ((a >> shift) & 0xFF) - ((b >> shift) & 0xFF);
            sum += difference * difference;
        }
        return sum;
    }
}
