package dev.heathold.files.importers.text;

/**
 * One line of a text map.
 *
 * @param cells symbol numbers, up to the last cell that isn't blank
 * @param length how many cells the line spells out, blank ones included
 */
record Row(int line, String cells, int length) {
    static Row of(int line, String cells) {
        int end = cells.length();
        while (end > 0 && cells.charAt(end - 1) == Symbols.BLANK) {
            end--;
        }
        return new Row(line, cells.substring(0, end), cells.length());
    }

    boolean isBlank() {
        return cells.isEmpty();
    }

    /** Returns the number of blank cells before the first mark. */
    int indent() {
        int indent = 0;
        while (indent < cells.length() && cells.charAt(indent) == Symbols.BLANK) {
            indent++;
        }
        return indent;
    }

    boolean isBlankAt(int column) {
        return column >= cells.length() || cells.charAt(column) == Symbols.BLANK;
    }
}
