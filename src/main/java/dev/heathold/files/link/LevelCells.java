package dev.heathold.files.link;

import dev.heathold.files.FileException;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.SourceLink;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What lies on each cell of a room or a level, as a symbol. A link keeps the level's as a snapshot, so that a refresh
 * can tell what the level has changed from what the user has painted.
 */
final class LevelCells {
    static final char OFF_THE_MAP = ' ';
    static final char OUTSIDE = '_';

    /** An entrance's or a barrier's cell. On rough ground it is in lower case, as the start is. */
    private static final char PIECE = 'P';

    private static final char START = 'S';
    private static final Pattern RUN = Pattern.compile("(\\d{0,5})([#o.~_PpSs])");

    final Source source;
    private final char[][] rows;

    private LevelCells(Source source, char[][] rows) {
        this.source = source;
        this.rows = rows;
    }

    static LevelCells of(Scenario room) {
        FlatGrid grid = FlatGrid.of(room.grid());
        LevelCells cells = new LevelCells(
                room.source().orElseThrow(),
                IntStream.range(0, grid.height())
                        .mapToObj(y -> room.grid().row(y).toCharArray())
                        .toArray(char[][]::new));
        grid.cellsIn(room.outside()).stream()
                .mapToObj(grid::cellAt)
                .filter(cell -> room.grid().tile(cell) == Tile.FLOOR)
                .forEach(cell -> cells.set(cell, OUTSIDE));
        room.entranceCells().forEach(cell -> cells.mark(cell, PIECE));
        room.barriers().forEach(barrier -> barrier.cells().forEach(cell -> cells.mark(cell, PIECE)));
        room.start().forEach(cell -> cells.mark(cell, START));
        return cells;
    }

    private void mark(Cell cell, char symbol) {
        set(cell, tileOf(at(cell)) == Tile.ROUGH ? Character.toLowerCase(symbol) : symbol);
    }

    void set(Cell cell, char symbol) {
        rows[cell.y()][cell.x()] = symbol;
    }

    /** Reads a snapshot, whose cells have the size of the room's. */
    static LevelCells of(SourceLink.Snapshot snapshot, Source room) {
        char[][] rows = new char[snapshot.rows().size()][];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = unpacked(snapshot.rows().get(y), y);
            if (rows[y].length != rows[0].length || (long) rows[y].length * rows.length > Grid.MAX_CELLS) {
                throw damaged(y);
            }
        }
        SourceLink.Place origin = snapshot.origin();
        return new LevelCells(
                new Source(room.format(), origin.x(), origin.y(), room.cellWidth(), room.cellHeight()), rows);
    }

    private static char[] unpacked(String row, int y) {
        StringBuilder symbols = new StringBuilder();
        Matcher run = RUN.matcher(row);
        for (int next = 0; next < row.length(); next = run.end()) {
            if (!run.region(next, row.length()).lookingAt() || symbols.length() > Grid.MAX_SIDE) {
                throw damaged(y);
            }
            symbols.append(run.group(2).repeat(run.group(1).isEmpty() ? 1 : Integer.parseInt(run.group(1))));
        }
        return symbols.toString().toCharArray();
    }

    private static FileException damaged(int row) {
        return new FileException(
                0, "row " + row + " of source.link.snapshot is damaged. Put it back, or remove the snapshot");
    }

    SourceLink.Snapshot snapshot() {
        return new SourceLink.Snapshot(
                new SourceLink.Place(source.originX(), source.originY()),
                Stream.of(rows).map(LevelCells::packed).toList());
    }

    private static String packed(char[] row) {
        StringBuilder packed = new StringBuilder();
        int end = 0;
        for (int first = 0; first < row.length; first = end) {
            while (end < row.length && row[end] == row[first]) {
                end++;
            }
            packed.append(end - first > 2 ? end - first + "" + row[first] : new String(row, first, end - first));
        }
        return packed.toString();
    }

    int width() {
        return rows.length == 0 ? 0 : rows[0].length;
    }

    int height() {
        return rows.length;
    }

    char at(Cell cell) {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height()
                ? rows[cell.y()][cell.x()]
                : OFF_THE_MAP;
    }

    /** Returns the symbol at the place in the level where another map has a cell. */
    char at(Cell cell, Source other) {
        return at(other.equals(source) ? cell : Links.moved(cell, other, source));
    }

    /** Returns the cells that hold the start, as cells of another map. */
    Set<Cell> startOn(Source other) {
        Set<Cell> start = new HashSet<>();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                if (Character.toUpperCase(rows[y][x]) == START) {
                    start.add(Links.moved(new Cell(x, y), source, other));
                }
            }
        }
        return start;
    }

    static Tile tileOf(char symbol) {
        return switch (symbol) {
            case '#', OFF_THE_MAP -> Tile.WALL;
            case 'o' -> Tile.COVER;
            case '~', 'p', 's' -> Tile.ROUGH;
            default -> Tile.FLOOR;
        };
    }

    static boolean isPiece(char symbol) {
        return Character.toUpperCase(symbol) == PIECE;
    }
}
