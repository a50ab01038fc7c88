package dev.heathold.files;

/** One of the {@link ImportOptions}. Later releases may add more. */
public enum ImportOption {
    /** The parts of the map that are wall. */
    WALLS("walls-from"),
    /** The parts that are floor. What no other option picks is then wall, markers aside. */
    FLOOR("floor-from"),
    /** The parts that are cover. */
    COVER("cover-from"),
    /** The parts that are rough ground. */
    ROUGH("rough-from"),
    /** The parts that are barriers, such as doors and boarded windows. */
    BARRIERS("barriers-from"),
    /** The parts that are entrances. */
    ENTRANCES("entrances-from"),
    /** The parts that are defenders. */
    DEFENDERS("defenders-from"),
    /** The parts that are supplies of ammunition or health. */
    SUPPLIES("supplies-from"),
    /** One level of a file that holds several. */
    LEVEL("level"),
    /** The pixels along a cell's side in a picture. */
    SCALE("scale"),
    /** The pixels along a cell's side in a level of tiles, in place of a tile's. */
    CELL_SIZE("cell-size");

    private final String key;

    ImportOption(String key) {
        this.key = key;
    }

    /** Returns its name in a file, and after the two dashes of its flag. */
    public String key() {
        return key;
    }
}
