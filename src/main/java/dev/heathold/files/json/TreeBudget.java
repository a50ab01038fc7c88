package dev.heathold.files.json;

import dev.heathold.files.FileException;

/** Counts what a parsed file holds, so that it is refused before it fills a small heap. */
public final class TreeBudget {
    static final int MAX_DEPTH = 64;
    static final String TOO_DEEP = "the file nests past the limit of " + MAX_DEPTH + " deep";

    /** Room for every entrance cell that a scenario may have. */
    private static final int MAX_VALUES = 1_600_000;

    private static final int MAX_CHARACTERS = 32_000_000;

    private final String[] recent = new String[1 << 13];
    private int values;
    private long characters;

    public void countValue(int line) {
        if (++values > MAX_VALUES) {
            throw new FileException(line, "the file is past the limit of 1,600,000 values besides tile numbers");
        }
    }

    public static void checkDepth(int depth, int line) {
        if (depth > MAX_DEPTH) {
            throw new FileException(line, TOO_DEEP);
        }
    }

    /** Returns text to keep. Most of a file's values repeat, so one that was seen lately is shared. */
    public String keep(String text, int line) {
        int slot = text.hashCode() & (recent.length - 1);
        if (!text.equals(recent[slot])) {
            recent[slot] = text;
            characters += text.length();
        }
        if (characters > MAX_CHARACTERS) {
            throw new FileException(line, "the file is past the limit of 32,000,000 characters besides tile numbers");
        }
        return recent[slot];
    }
}
