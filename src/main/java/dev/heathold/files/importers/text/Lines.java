package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.SizeLimit;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A text file's lines, with any line ends, counted, and refused before one grows past any map's row. */
final class Lines implements Closeable {
    /** Room for the widest map with each cell quoted, spaced and separated. */
    private static final int MAX_LENGTH = 16 * Grid.MAX_SIDE;

    /** More than a spreadsheet has, which may save all its empty rows. */
    private static final int MAX_LINES = 1_100_000;

    /** What old DOS tools leave after the last line. */
    private static final char END_OF_FILE = 0x1A;

    private static final char NO_BREAK_SPACE = 0xA0;

    private final BufferedReader text;
    private final char[] buffer = new char[1 << 14];
    private int filled;
    private int offset;
    private boolean afterReturn;
    private int number;

    private final Section section;

    Lines(InputFile file, Section section) throws IOException {
        this.section = section;
        text = file.text();
    }

    /** Returns the section's next line without its end, or null after the last. */
    @Nullable
    String next() throws IOException {
        String line = nextInFile();
        while (line != null && number < section.first()) {
            line = nextInFile();
        }
        return number > section.last() ? null : line;
    }

    private @Nullable String nextInFile() throws IOException {
        if (number > MAX_LINES) {
            throw fault("the map is " + SizeLimit.PAST_THE_LIMIT);
        }
        StringBuilder line = new StringBuilder();
        while (hasMore()) {
            char next = buffer[offset++];
            boolean restOfLineEnd = afterReturn && next == '\n';
            afterReturn = next == '\r';
            if (restOfLineEnd) {
                continue;
            }
            if (next == '\n' || next == '\r') {
                number++;
                return line.toString();
            } else if (next != END_OF_FILE
                    && line.append(next == NO_BREAK_SPACE ? ' ' : next).length() > MAX_LENGTH) {
                throw new FileException(number + 1, "the line is " + SizeLimit.PAST_THE_LIMIT);
            }
        }
        number += line.isEmpty() ? 0 : 1;
        return line.isEmpty() ? null : line.toString();
    }

    private boolean hasMore() throws IOException {
        if (offset >= filled) {
            filled = text.read(buffer);
            offset = 0;
        }
        return filled > 0;
    }

    /** Returns the number of the line last read, from 1. */
    int number() {
        return number;
    }

    FileException fault(String problem) {
        return new FileException(number, problem);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }
}
