package dev.heathold.cli;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Reads a stream a line at a time, and keeps no more of a line than the limit. */
final class RequestLines {
    /** Room for the largest map. */
    static final int MAX_BYTES = 32 << 20;

    private static final int CHUNK = 1 << 16;

    private final InputStream in;
    private final byte[] chunk = new byte[CHUNK];
    private int chunkStart;
    private int chunkEnd;
    private byte[] line = new byte[CHUNK];
    private int length;
    private boolean tooLong;

    RequestLines(InputStream in) {
        this.in = in;
    }

    /** Waits for the next line, and returns false if the stream has ended. The last needs no line break. */
    boolean next() throws IOException {
        line = line.length > CHUNK ? new byte[CHUNK] : line;
        length = 0;
        tooLong = false;
        while (true) {
            if (chunkStart == chunkEnd) {
                int count = in.read(chunk);
                if (count < 0) {
                    return length > 0;
                }
                chunkStart = 0;
                chunkEnd = count;
            }
            int end = chunkStart;
            while (end < chunkEnd && chunk[end] != '\n') {
                end++;
            }
            keep(end - chunkStart);
            chunkStart = Math.min(end + 1, chunkEnd);
            if (end < chunkEnd) {
                return true;
            }
        }
    }

    private void keep(int count) {
        tooLong |= length + count > MAX_BYTES;
        if (!tooLong) {
            line = length + count > line.length ? Arrays.copyOf(line, 2 * line.length) : line;
            System.arraycopy(chunk, chunkStart, line, length, count);
            length += count;
        }
    }

    boolean isTooLong() {
        return tooLong;
    }

    /** Returns the line, or the start of one that is too long. */
    InputStream bytes() {
        return new ByteArrayInputStream(line, 0, tooLong ? CHUNK : length);
    }
}
