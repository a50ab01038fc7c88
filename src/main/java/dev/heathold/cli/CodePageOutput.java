package dev.heathold.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Shows UTF-8 on a console that has another code page, as those of Windows do. A sign that it lacks gets a plain stand-in. */
final class CodePageOutput extends FilterOutputStream {
    private static final Map<Character, String> STAND_INS = Map.of(
            '×', "x", '±', "+/-", '−', "-", '–', "-", '…', "...", '²', "^2", '≥', ">=", '≤', "<=", '█', "#", '░', ".");

    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private final CharsetEncoder page;

    /** The start of a character that the last write cut in two. */
    private ByteBuffer rest = ByteBuffer.allocate(0);

    private CodePageOutput(OutputStream console, Charset charset) {
        super(console);
        page = charset.newEncoder();
    }

    /** ASCII is what a terminal claims when no locale is set, and those show UTF-8. */
    static OutputStream of(OutputStream console, Charset charset) {
        return charset.equals(StandardCharsets.UTF_8) || charset.equals(StandardCharsets.US_ASCII)
                ? console
                : new CodePageOutput(console, charset);
    }

    @Override
    public void write(int next) throws IOException {
        write(new byte[] {(byte) next}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        rest = ByteBuffer.allocate(rest.remaining() + length)
                .put(rest)
                .put(bytes, start, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(rest.remaining());
        decoder.decode(rest, text, false);
        StringBuilder shown = new StringBuilder();
        for (text.flip(); text.hasRemaining(); ) {
            char sign = text.get();
            shown.append(STAND_INS.containsKey(sign) && !page.canEncode(sign) ? STAND_INS.get(sign) : sign);
        }
        out.write(shown.toString().getBytes(page.charset()));
    }
}
