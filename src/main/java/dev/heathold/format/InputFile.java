package dev.heathold.format;

import dev.heathold.files.FileException;
import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file to read, as bytes or as text in whichever encoding it was saved. It is streamed, never held whole. */
public final class InputFile implements Closeable {
    /** The most that a file may hold, or unpack to. */
    public static final int MAX_BYTES = 256 << 20;

    private static final int HEAD_BYTES = 8192;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final Path path;

    /** The content of what can be read only once, such as a pipe. */
    private final @Nullable Spool held;

    private final byte[] head;
    private @Nullable Charset charset;

    private InputFile(Path path, @Nullable Spool held) throws IOException {
        this.path = path;
        this.held = held;
        if ((held != null ? held.size() : Files.size(path)) > MAX_BYTES) {
            close();
            throw new FileException(path, "the file is past the limit of 256 MB");
        }
        try (InputStream in = bytes()) {
            head = in.readNBytes(HEAD_BYTES);
        }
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
        return new InputFile(name, Spool.of(content, MAX_BYTES));
    }

    @Override
    public void close() throws IOException {
        if (held != null) {
            held.close();
        }
    }

    public Path path() {
        return path;
    }

    /** Returns the file's name without its folder or extension. */
    public String baseName() {
        return String.valueOf(path.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }

    public InputStream bytes() throws IOException {
        return held != null ? held.bytes() : new BufferedInputStream(Files.newInputStream(path));
    }

    public boolean startsWith(int... signature) {
        for (int place = 0; place < signature.length; place++) {
            if (place >= head.length || head[place] != (byte) signature[place]) {
                return false;
            }
        }
        return true;
    }

    /** Returns the start of the text, from its first character that isn't a space, to tell formats apart by. */
    public String opening() {
        Charset wide = wideCharset();
        String text = new String(head, wide != null ? wide : StandardCharsets.UTF_8);
        return text.replace(String.valueOf(BYTE_ORDER_MARK), "").stripLeading();
    }

    /** Returns whether the file holds nothing but white space. */
    public boolean isBlank() {
        return head.length < HEAD_BYTES && opening().isEmpty();
    }

    /** Opens the text, past any byte-order mark. */
    public BufferedReader text() throws IOException {
        if (charset == null) {
            Charset wide = wideCharset();
            charset = wide != null ? wide : isUtf8() ? StandardCharsets.UTF_8 : Charset.forName("windows-1252");
        }
        BufferedReader reader = new BufferedReader(new InputStreamReader(bytes(), charset));
        reader.mark(1);
        if (reader.read() != BYTE_ORDER_MARK) {
            reader.reset();
        }
        return reader;
    }

    /** Returns whether the text was read, but its encoding had to be guessed. */
    public boolean encodingWasGuessed() {
        return charset != null && !charset.name().startsWith("UTF");
    }

    private @Nullable Charset wideCharset() {
        // With no mark, the zero bytes beside an ASCII character give the width and the order away.
        byte[] first = Arrays.copyOf(head, 4);
        if (startsWith(0xFF, 0xFE, 0, 0)
                || (head.length >= 4 && first[0] != 0 && (first[1] | first[2] | first[3]) == 0)) {
            return Charset.forName("UTF-32LE");
        } else if (startsWith(0, 0) && first[3] != 0) {
            return Charset.forName("UTF-32BE");
        } else if (startsWith(0xFF, 0xFE) || (head.length >= 2 && first[0] != 0 && first[1] == 0)) {
            return StandardCharsets.UTF_16LE;
        } else if (startsWith(0xFE, 0xFF) || (first[0] == 0 && first[1] != 0)) {
            return StandardCharsets.UTF_16BE;
        }
        return null;
    }

    private boolean isUtf8() throws IOException {
        try (Reader strict = new InputStreamReader(bytes(), StandardCharsets.UTF_8.newDecoder())) {
            strict.transferTo(Writer.nullWriter());
            return true;
        } catch (CharacterCodingException notUtf8) {
            return false;
        }
    }
}
