package dev.heathold.files.io;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A long row of numbers, such as a layer's tiles, in a byte or two each and far less where they repeat. */
public final class PackedInts {
    private static final int BLOCK_BYTES = 1 << 16;

    private final List<byte[]> fullBlocks = new ArrayList<>();
    private byte[] block = new byte[16];
    private int used;
    private long size;

    // The last run stays unpacked, since it may still grow.
    private int lastValue;
    private long lastRun;

    public void add(int value) {
        if (value != lastValue && lastRun > 0) {
            put((Integer.toUnsignedLong(lastValue) << 1) | (lastRun > 1 ? 1 : 0));
            if (lastRun > 1) {
                put(lastRun);
            }
            lastRun = 0;
        }
        lastValue = value;
        lastRun++;
        size++;
    }

    public long size() {
        return size;
    }

    /** Writes seven bits a byte, with the eighth set on all but the last. */
    private void put(long number) {
        long rest = number;
        do {
            if (used == BLOCK_BYTES) {
                fullBlocks.add(block);
                block = new byte[BLOCK_BYTES];
                used = 0;
            } else if (used == block.length) {
                block = Arrays.copyOf(block, used * 2);
            }
            block[used++] = (byte) (rest > 0x7F ? rest | 0x80 : rest);
            rest >>>= 7;
        } while (rest != 0);
    }

    public Cursor cursor() {
        return new Cursor();
    }

    /** Returns a stream that adds each byte as a number. */
    public OutputStream byteSink() {
        return new OutputStream() {
            @Override
            public void write(int next) {
                add(next & 0xFF);
            }
        };
    }

    /** Reads the numbers in order. As a stream, it gives each as a byte. */
    public final class Cursor extends InputStream {
        private long left = size;
        private int place;
        private int value;
        private long run;

        /** There must be a number left. */
        public int next() {
            if (run == 0 && left == lastRun) {
                value = lastValue;
                run = lastRun;
            } else if (run == 0) {
                long token = take();
                value = (int) (token >>> 1);
                run = (token & 1) == 0 ? 1 : take();
            }
            run--;
            left--;
            return value;
        }

        private long take() {
            long number = 0;
            for (int shift = 0; ; shift += 7) {
                int which = place / BLOCK_BYTES;
                byte next = (which < fullBlocks.size() ? fullBlocks.get(which) : block)[place++ % BLOCK_BYTES];
                number |= (next & 0x7FL) << shift;
                if (next >= 0) {
                    return number;
                }
            }
        }

        @Override
        public int read() {
            return left == 0 ? -1 : next() & 0xFF;
        }

        @Override
        public int read(byte[] bytes, int offset, int length) {
            int count = (int) Math.min(length, left);
            for (int done = 0; done < count; done++) {
                bytes[offset + done] = (byte) next();
            }
            return count == 0 && length > 0 ? -1 : count;
        }
    }
}
