package dev.heathold.grid;

/** Which cells let sight pass, and which are cover, at a bit a cell. */
@Internal
public final class TileBits {
    private final int height;
    private final int wordsPerRow;
    private final long[] clear;
    private final long[] cover;

    public TileBits(FlatGrid grid) {
        height = grid.height();
        // Spare words at both ends let a read start up to 64 columns off the map.
        wordsPerRow = grid.width() / 64 + 4;
        clear = new long[wordsPerRow * height];
        cover = new long[wordsPerRow * height];
        for (int y = 0; y < height; y++) {
            int rowStart = grid.index(0, y);
            for (int x = 0; x < grid.width(); x++) {
                long code = grid.sight[rowStart + x];
                int word = y * wordsPerRow + 1 + (x >> 6);
                clear[word] |= ((code | -code) >>> 63) << x;
                cover[word] |= (code >>> 63) << x;
            }
        }
    }

    /** Returns a bit for each of the 64 cells from (x, y) rightward that lets sight pass. */
    long clearFrom(int x, int y) {
        return read(clear, x, y);
    }

    long coverFrom(int x, int y) {
        return read(cover, x, y);
    }

    private long read(long[] bits, int x, int y) {
        if (y < 0 || y >= height) {
            return 0;
        }
        int word = y * wordsPerRow + 1 + (x >> 6);
        // The second shift is in two parts, since Java's shift by 64 is a shift by 0.
        return (bits[word] >>> x) | ((bits[word + 1] << 1) << ~x);
    }
}
