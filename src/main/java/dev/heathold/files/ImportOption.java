package dev.heathold.files;

/** One of the {@link ImportOptions}. Later releases may add more. */
public enum ImportOption {
    /** The parts of the map that are wall. */
    WALLS("walls-from"),
    /** The parts that are entrances. */
    ENTRANCES("entrances-from"),
    /** The parts that are defenders. */
    DEFENDERS("defenders-from"),
    /** One level of a file that holds several. */
    LEVEL("level"),
    /** The pixels along a cell's side in a picture. */
    SCALE("scale");

    private final String key;

    ImportOption(String key) {
        this.key = key;
    }

    /** Returns its name in a file, and after the two dashes of its flag. */
    public String key() {
        return key;
    }
}
