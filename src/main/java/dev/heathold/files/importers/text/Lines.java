package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.io.InputFile;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.SizeLimit;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.FilterReader;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** A text file's lines, with any line ends, counted, and refused before one grows past any map's row. */
final class Lines implements Closeable {
    /** Room for the widest map with each cell quoted, spaced and separated. */
    private static final int MAX_LENGTH = 16 * Grid.MAX_SIDE;

    /** More than a spreadsheet has, which may save all its empty rows. */
    private static final int MAX_LINES = 1_100_000;

    /** What old DOS tools leave after the last line. */
    private static final String END_OF_FILE = "\u001A";

    private static final char NO_BREAK_SPACE = 0xA0;

    private final BufferedReader text;
    private final Section section;
    private int number;
    /** The characters that were fetched for the line in hand. */
    private int fetched;

    Lines(InputFile file, Section section) throws IOException {
        this.section = section;
        text = new BufferedReader(new FilterReader(file.text()) {
            @Override
            public int read(char[] into, int offset, int length) throws IOException {
                if (fetched > MAX_LENGTH) {
                    throw new FileException(number + 1, "the line is " + SizeLimit.PAST_THE_LIMIT);
                }
                int count = super.read(into, offset, length);
                fetched += count;
                return count;
            }
        });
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
        fetched = 0;
        String line = text.readLine();
        if (line == null) {
            return null;
        }
        number++;
        return line.replace(END_OF_FILE, "").replace(NO_BREAK_SPACE, ' ');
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
