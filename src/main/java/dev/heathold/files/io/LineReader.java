package dev.heathold.files.io;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/** Reads lines from another program. The JDK's readers have no limit, so one endless line would fill the memory. */
public final class LineReader {
    /** Why a line went no further. */
    public enum Stop {
        LINE_BREAK,
        LIMIT,
        END_OF_STREAM
    }

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 16];
    private int start;
    private int end;

    public LineReader(InputStream in) {
        this.in = in;
    }

    /** Copies the next line without its break. What lies past the limit, in bytes, is left for the next call. */
    public Stop copyLine(OutputStream line, long limit) throws IOException {
        for (long left = limit; left > 0; ) {
            if (start == end) {
                start = 0;
                end = Math.max(0, in.read(buffer));
                if (end == 0) {
                    return Stop.END_OF_STREAM;
                }
            }
            int most = (int) Math.min(left, end - start);
            int count = 0;
            while (count < most && buffer[start + count] != '\n') {
                count++;
            }
            line.write(buffer, start, count);
            start += count;
            left -= count;
            if (count < most) {
                start++;
                return Stop.LINE_BREAK;
            }
        }
        return Stop.LIMIT;
    }
}
