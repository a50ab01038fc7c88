package dev.heathold.files.io;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;

/** Bytes that are written straight to where they go, since a large result would not fit in memory twice. */
@FunctionalInterface
public interface Content {
    /** Leaves the stream open. */
    void writeTo(OutputStream out) throws IOException;

    @FunctionalInterface
    interface Text {
        void writeTo(Writer out) throws IOException;
    }

    /** Returns text as UTF-8. */
    static Content ofText(Text text) {
        return out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 16);
            text.writeTo(writer);
            writer.flush();
        };
    }

    static Content of(String text) {
        return ofText(out -> out.write(text));
    }

    default String inBase64() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        writeTo(bytes);
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }

    /** Returns it as it must be in a certain file, if it holds paths that count from there. */
    default Content at(Path file) {
        return this;
    }

    default Content then(Content next) {
        return out -> {
            writeTo(out);
            next.writeTo(out);
        };
    }
}
