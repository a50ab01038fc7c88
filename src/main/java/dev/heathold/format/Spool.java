package dev.heathold.format;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Keeps what can be read only once, such as a pipe, so that it can be read again. What is long goes to disk. */
final class Spool implements Closeable {
    private static final int MAX_IN_MEMORY = 8 << 20;

    private final byte[] start;
    private @Nullable FileChannel rest;
    private long size;

    private Spool(byte[] start) {
        this.start = start;
        size = start.length;
    }

    /** Stops reading once it has more than {@code most} bytes. */
    static Spool of(InputStream in, long most) throws IOException {
        Spool spool = new Spool(in.readNBytes(MAX_IN_MEMORY));
        if (spool.size == MAX_IN_MEMORY) {
            try {
                spool.spill(in, most);
            } catch (IOException | RuntimeException failure) {
                spool.close();
                throw failure;
            }
        }
        return spool;
    }

    private void spill(InputStream in, long most) throws IOException {
        rest = FileChannel.open(
                Files.createTempFile("heathold-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE);
        OutputStream out = Channels.newOutputStream(rest);
        byte[] buffer = new byte[1 << 16];
        for (int count = in.read(buffer); count >= 0 && size <= most; count = in.read(buffer)) {
            out.write(buffer, 0, count);
            size += count;
        }
    }

    long size() {
        return size;
    }

    InputStream bytes() {
        FileChannel channel = rest;
        if (channel == null) {
            return new ByteArrayInputStream(start);
        }
        return new SequenceInputStream(new ByteArrayInputStream(start), new BufferedInputStream(new InputStream() {
            private long place;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
            }

            @Override
            public int read(byte[] bytes, int offset, int length) throws IOException {
                int count = channel.read(ByteBuffer.wrap(bytes, offset, length), place);
                place += Math.max(0, count);
                return count;
            }
        }));
    }

    @Override
    public void close() throws IOException {
        if (rest != null) {
            rest.close();
        }
    }
}
