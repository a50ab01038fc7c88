package dev.heathold.files.io;

import dev.heathold.files.FileException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.CharConversionException;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.io.StringWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.ErrorReportConfiguration;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonEncoding;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamWriteConstraints;
import tools.jackson.core.io.ContentReference;
import tools.jackson.core.io.IOContext;
import tools.jackson.core.json.ByteSourceJsonBootstrapper;
import tools.jackson.core.util.BufferRecycler;

/** A file to read as often as needed, within the limit of size. What can be read only once, such as a pipe, is kept: on disk, if it is long. */
public final class InputFile {
    /** The most that a file may hold, or unpack to. */
    public static final int MAX_BYTES = 256 << 20;

    private static final int HEAD_BYTES = 8192;
    private static final int MAX_IN_MEMORY = 8 << 20;

    private final Path path;
    private final @Nullable ByteBuffer held;
    private final byte[] head;
    private final String opening;

    private InputFile(Path path, @Nullable ByteBuffer held) throws IOException {
        this.path = path;
        this.held = held;
        if ((held != null ? held.remaining() : Files.size(path)) > MAX_BYTES) {
            throw new FileException(path, "the file is past the limit of 256 MB");
        }
        try (InputStream in = bytes()) {
            head = in.readNBytes(HEAD_BYTES);
        }
        StringWriter start = new StringWriter();
        try {
            decoded(new ByteArrayInputStream(head)).transferTo(start);
        } catch (CharConversionException | JacksonException notText) {
            start.write(0);
        }
        opening = start.toString().stripLeading();
    }

    public static InputFile of(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FileException(path, "can't read it: it is a folder. Name a file in it");
        } else if (Files.isRegularFile(path)) {
            return new InputFile(path, null);
        }
        try (InputStream in = Files.newInputStream(path)) {
            return of(path, in);
        }
    }

    /** Reads a stream as if it were the named file. */
    public static InputFile of(Path name, InputStream content) throws IOException {
        byte[] start = content.readNBytes(MAX_IN_MEMORY);
        if (start.length < MAX_IN_MEMORY) {
            return new InputFile(name, ByteBuffer.wrap(start));
        }
        try (FileChannel spool = FileChannel.open(
                Files.createTempFile("heathold-", ".tmp"),
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            long size = spool.transferFrom(
                    Channels.newChannel(new SequenceInputStream(new ByteArrayInputStream(start), content)),
                    0,
                    MAX_BYTES + 1L);
            return new InputFile(name, spool.map(FileChannel.MapMode.READ_ONLY, 0, size));
        }
    }

    public Path path() {
        return path;
    }

    /** Returns the file's name without its folder or extension. */
    public String baseName() {
        return String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    /** Opens the bytes, which is what a JSON or XML parser should get. */
    public InputStream bytes() throws IOException {
        if (held == null) {
            return new BufferedInputStream(Files.newInputStream(path));
        }
        ByteBuffer rest = held.duplicate();
        return new InputStream() {
            @Override
            public int read() {
                return rest.hasRemaining() ? rest.get() & 0xFF : -1;
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                int count = Math.min(length, rest.remaining());
                rest.get(into, offset, count);
                return count == 0 && length > 0 ? -1 : count;
            }
        };
    }

    public boolean startsWith(int... signature) {
        return signature.length <= head.length
                && IntStream.range(0, signature.length).allMatch(index -> head[index] == (byte) signature[index]);
    }

    /** Returns the start of the text, from its first character that isn't a space, to tell formats apart by. */
    public String opening() {
        return opening;
    }

    /** Returns whether the file holds nothing but white space. */
    public boolean isBlank() {
        return head.length < HEAD_BYTES && opening.isEmpty();
    }

    public BufferedReader text() throws IOException {
        return new BufferedReader(decoded(bytes()));
    }

    /** Jackson tells UTF-8, UTF-16 and UTF-32 apart, and drops a byte-order mark. */
    private static Reader decoded(InputStream in) {
        ByteSourceJsonBootstrapper source = new ByteSourceJsonBootstrapper(
                new IOContext(
                        StreamReadConstraints.defaults(),
                        StreamWriteConstraints.defaults(),
                        ErrorReportConfiguration.defaults(),
                        new BufferRecycler(),
                        ContentReference.unknown(),
                        true,
                        JsonEncoding.UTF8),
                in);
        source.detectEncoding();
        return source.constructReader();
    }
}
