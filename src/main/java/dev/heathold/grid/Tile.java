package dev.heathold.grid;

import java.util.Optional;

/** What a cell is made of. */
public enum Tile {
    /** Costs 1 to walk. */
    FLOOR('.', "floor", 1),
    /** Costs 2 to walk. */
    ROUGH('~', "rough ground", 2),
    /** A window, a table or a fence: it stops walking, but not sight or shots. */
    COVER('o', "cover", -1),
    /** Stops everything. */
    WALL('#', "wall", 0);

    private final char symbol;
    private final String label;

    /** How a grid stores the tile: its walking cost if it has one, and 0 only if it blocks sight.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public final byte code;

    Tile(char symbol, String label, int code) {
        this.symbol = symbol;
        this.label = label;
        this.code = (byte) code;
    }

    /** Returns the tile that a character stands for in a map row. */
    public static Optional<Tile> ofSymbol(char symbol) {
        return switch (symbol) {
            case '.' -> Optional.of(FLOOR);
            case '~' -> Optional.of(ROUGH);
            case 'o' -> Optional.of(COVER);
            case '#' -> Optional.of(WALL);
            default -> Optional.empty();
        };
    }

    static Tile ofCode(byte code) {
        return switch (code) {
            case 1 -> FLOOR;
            case 2 -> ROUGH;
            case 0 -> WALL;
            default -> COVER;
        };
    }

    /** Returns the tile's character in a map row. */
    public char symbol() {
        return symbol;
    }

    /** Returns the tile's name in a sentence. */
    public String label() {
        return label;
    }

    /** Returns whether a body can stand here. */
    public boolean isWalkable() {
        return code > 0;
    }
}
