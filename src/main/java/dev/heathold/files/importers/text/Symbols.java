package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The different things that a map's cells hold, numbered so that a row fits in a string. */
final class Symbols {
    /** The number of an empty cell. */
    static final char BLANK = 0;

    private static final int MAX_SYMBOLS = 10_000;

    private final List<String> texts = new ArrayList<>(List.of(""));
    private final List<Integer> firstLines = new ArrayList<>(List.of(0));
    private final Map<String, Character> numbers = new HashMap<>(Map.of("", BLANK));
    private final char[] ofAscii = new char[128];

    char numberOf(String text, int line) {
        Character known = numbers.get(text);
        if (known != null) {
            return known;
        } else if (texts.size() > MAX_SYMBOLS) {
            throw new FileException(line, "this is no map: its cells are past the limit of 10,000 different values");
        }
        char number = (char) texts.size();
        numbers.put(text, number);
        texts.add(text);
        firstLines.add(line);
        return number;
    }

    /** Returns the numbers of a row that has a cell for each character. */
    String numbersOf(String row, int line) {
        char[] cells = new char[row.length()];
        int count = 0;
        for (int i = 0; i < row.length(); ) {
            int next = row.codePointAt(i);
            i += Character.charCount(next);
            if (next >= ofAscii.length) {
                cells[count++] = numberOf(Character.toString(next), line);
            } else if (next == ' ') {
                cells[count++] = BLANK;
            } else {
                if (ofAscii[next] == BLANK) {
                    ofAscii[next] = numberOf(Character.toString(next), line);
                }
                cells[count++] = ofAscii[next];
            }
        }
        return new String(cells, 0, count);
    }

    List<String> texts() {
        return texts;
    }

    int firstLine(int number) {
        return firstLines.get(number);
    }
}
