package dev.heathold.files;

import dev.heathold.files.logs.LogReader;
import dev.heathold.grid.Cell;
import dev.heathold.grid.WorldUnits;
import dev.heathold.scenario.Choice;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a game's own logs say of a level: how long players lived on each cell, and where they died. It takes the same memory however
 * many rows there are.
 *
 * @param rows how many were read
 * @param held for each cell that a life was spent on, all those lives. It is empty if the logs have only deaths
 * @param deaths how many died on each cell
 * @param lives up to {@value #MAX_LIVES} of them, drawn evenly
 * @param units how the positions were laid on the map
 * @param reading which columns were taken for what, in words
 * @param warnings the rows that were left out, and why
 */
public record PlayLog(
        long rows,
        SortedMap<Cell, Lives> held,
        SortedMap<Cell, Long> deaths,
        List<Life> lives,
        WorldUnits units,
        String reading,
        List<String> warnings) {
    /** The most single lives that are kept. */
    public static final int MAX_LIVES = 50_000;

    /** What a column can be, by the name that {@code --columns} gives it. */
    public enum Column implements Choice {
        X,
        Y,
        TICKS,
        SECONDS,
        DIED,
        /** The opposite of {@link #DIED}. */
        SURVIVED,
        /** Where a life ended, if that isn't where it was spent. */
        END_X,
        END_Y,
        /** The level that a row is of. */
        LEVEL;

        @Override
        public String key() {
            return name().toLowerCase(Locale.ROOT).replace("_x", "X").replace("_y", "Y");
        }
    }

    /**
     * One life.
     *
     * @param at the cell that it held
     * @param ticks how long it lasted
     * @param died false if it ended some other way, and so would have lasted at least that long
     */
    public record Life(Cell at, double ticks, boolean died) {}

    /**
     * The lives on one cell.
     *
     * @param count how many
     * @param died how many of them ended in death
     * @param ticks their lengths, added up
     */
    public record Lives(long count, long died, double ticks) {}

    /**
     * How to read logs.
     *
     * @param columns the names of any that aren't called as usual
     * @param level in a log of several levels, the one to read; empty for the one that is called as the room is
     * @param units empty to take those that fit the map best
     * @param mustFit whether to refuse units under which many positions miss the floor, if others would fit
     */
    public record Options(Map<Column, String> columns, String level, Optional<WorldUnits> units, boolean mustFit) {
        /** Usual names, and positions in cells. */
        public static final Options DEFAULTS = new Options(Map.of(), "", Optional.of(WorldUnits.CELLS), true);

        /** Copies the map. */
        public Options {
            columns = Map.copyOf(columns);
        }
    }

    /** Copies the collections. */
    public PlayLog {
        held = Collections.unmodifiableSortedMap(new TreeMap<>(held));
        deaths = Collections.unmodifiableSortedMap(new TreeMap<>(deaths));
        lives = List.copyOf(lives);
        warnings = List.copyOf(warnings);
    }

    /**
     * Reads files of CSV or of JSON lines, with a row for each life or each death. A bad row gets a warning, and the rest are read.
     *
     * @throws FileException if a file can't be read, has no positions, or has none that lie on the room's floor
     */
    public static PlayLog read(List<Path> files, Scenario room, Options options) {
        return new LogReader(room, options).read(files);
    }

    /** Returns whether a file has the columns of a log. */
    public static boolean recognises(Path file) {
        return LogReader.recognises(file);
    }
}
