package dev.heathold.grid.kernel;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Which cells let sight pass, and which are cover, at a bit a cell. */
public final class TileBits {
    private final int height;
    private final int wordsPerRow;
    private final long[] clear;
    private final long[] cover;
    private final boolean hasCover;

    private final FlatGrid grid;

    public TileBits(FlatGrid grid) {
        this(grid, null);
    }

    /** Takes from the bits of another map each row that is the same. */
    public TileBits(FlatGrid grid, @Nullable TileBits older) {
        this.grid = grid;
        height = grid.height();
        // Spare words at both ends let a read start up to 64 columns off the map.
        wordsPerRow = grid.width() / 64 + 4;
        clear = new long[wordsPerRow * height];
        cover = new long[wordsPerRow * height];

        for (int y = 0; y < height; y++) {
            int rowStart = grid.index(0, y);
            int rowEnd = rowStart + grid.width();
            if (older != null
                    && older.grid.hasSizeOf(grid)
                    && Arrays.equals(grid.sight, rowStart, rowEnd, older.grid.sight, rowStart, rowEnd)) {
                System.arraycopy(older.clear, y * wordsPerRow, clear, y * wordsPerRow, wordsPerRow);
                System.arraycopy(older.cover, y * wordsPerRow, cover, y * wordsPerRow, wordsPerRow);
                continue;
            }
            for (int left = 0; left < grid.width(); left += 64) {
                long clearBits = 0;
                long coverBits = 0;
                for (int x = left, end = Math.min(grid.width(), left + 64); x < end; x++) {
                    long code = grid.sight[rowStart + x];
                    clearBits |= ((code | -code) >>> 63) << x;
                    coverBits |= (code >>> 63) << x;
                }
                clear[y * wordsPerRow + 1 + (left >> 6)] = clearBits;
                cover[y * wordsPerRow + 1 + (left >> 6)] = coverBits;
            }
        }
        hasCover = Arrays.mismatch(cover, new long[cover.length]) >= 0;
    }

    public boolean hasCover() {
        return hasCover;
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
