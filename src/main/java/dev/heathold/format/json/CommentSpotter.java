package dev.heathold.format.json;

import java.io.IOException;
import java.io.Reader;

/** Watches JSON text go by for a comment, since the parser skips them without a word. */
final class CommentSpotter extends Reader {
    private final Reader text;
    private boolean inString;
    private boolean escaping;
    private boolean sawComment;

    CommentSpotter(Reader text) {
        this.text = text;
    }

    boolean sawComment() {
        return sawComment;
    }

    @Override
    public int read(char[] buffer, int offset, int length) throws IOException {
        int count = text.read(buffer, offset, length);
        for (int place = offset; place < offset + count && !sawComment; place++) {
            char next = buffer[place];
            sawComment = !inString && (next == '/' || next == '#');
            inString ^= next == '"' && !escaping;
            escaping = inString && next == '\\' && !escaping;
        }
        return count;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
