package dev.heathold.format.importers;

import java.util.List;

/**
 * What a user chose in another tool's map. An empty choice is left to the importer.
 *
 * @param wallsFrom names out of {@link Contents#parts()}, or {@link #NOTHING}; so are the next two
 * @param level one of {@link Contents#levels()}
 * @param scale the pixels along a cell's side in a floor plan, from 1
 */
public record ImportOptions(
        List<String> wallsFrom, List<String> entrancesFrom, List<String> defendersFrom, String level, int scale) {
    public static final ImportOptions DEFAULTS = new ImportOptions(List.of(), List.of(), List.of(), "", 1);

    /** The name that picks no part of the file. */
    public static final String NOTHING = "none";

    public static final int MAX_SCALE = 1024;

    /** One of the choices, with its flag. */
    public enum Option {
        WALLS("--walls-from"),
        ENTRANCES("--entrances-from"),
        DEFENDERS("--defenders-from"),
        LEVEL("--level"),
        SCALE("--scale");

        private final String flag;

        Option(String flag) {
            this.flag = flag;
        }

        public String flag() {
            return flag;
        }
    }

    public ImportOptions {
        wallsFrom = List.copyOf(wallsFrom);
        entrancesFrom = List.copyOf(entrancesFrom);
        defendersFrom = List.copyOf(defendersFrom);
        if (scale < 1 || scale > MAX_SCALE) {
            throw new IllegalArgumentException("the scale must be from 1 to " + MAX_SCALE + ", not " + scale);
        }
    }

    public ImportOptions withWallsFrom(String... names) {
        return new ImportOptions(List.of(names), entrancesFrom, defendersFrom, level, scale);
    }

    public ImportOptions withEntrancesFrom(String... names) {
        return new ImportOptions(wallsFrom, List.of(names), defendersFrom, level, scale);
    }

    public ImportOptions withDefendersFrom(String... names) {
        return new ImportOptions(wallsFrom, entrancesFrom, List.of(names), level, scale);
    }

    public ImportOptions withLevel(String name) {
        return new ImportOptions(wallsFrom, entrancesFrom, defendersFrom, name, scale);
    }

    public ImportOptions withScale(int pixels) {
        return new ImportOptions(wallsFrom, entrancesFrom, defendersFrom, level, pixels);
    }

    /** Returns what was given for a choice: nothing if it is left to the importer. */
    public List<String> given(Option option) {
        return switch (option) {
            case WALLS -> wallsFrom;
            case ENTRANCES -> entrancesFrom;
            case DEFENDERS -> defendersFrom;
            case LEVEL -> level.isEmpty() ? List.of() : List.of(level);
            case SCALE -> scale == 1 ? List.of() : List.of(Integer.toString(scale));
        };
    }
}
