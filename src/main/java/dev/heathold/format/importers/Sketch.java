package dev.heathold.format.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.SizeLimit;
import dev.heathold.grid.Tile;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** A map on its way in. Importers paint and mark it in any order, and it then makes a valid scenario. */
public final class Sketch {
    /**
     * Something that stands on one cell.
     *
     * @param description how a warning names it
     * @param group markers of one group, unless it is empty, are one entrance
     */
    public record Marker(PartUse use, String name, String description, Point at, String group, double strength) {}

    private final int width;
    private final int height;
    private final Source source;
    private final ImportLog log;
    private final Grid.Builder tiles;
    private final BitSet walls = new BitSet();
    private final BitSet entranceCells = new BitSet();
    private final BitSet defenderCells = new BitSet();
    private final List<Marker> markers = new ArrayList<>();

    /** Starts as open floor. */
    public Sketch(long width, long height, Source source, ImportLog log) {
        checkSize(width, height, 0);
        this.width = (int) width;
        this.height = (int) height;
        this.source = source;
        this.log = log;
        tiles = Grid.builder(this.width, this.height, Tile.FLOOR);
    }

    /** Refuses a size that no map may have, before the memory is spent. */
    public static void checkSize(long width, long height, int line) {
        try {
            SizeLimit.checkSize(width, height);
        } catch (IllegalArgumentException refused) {
            throw new FileException(line, String.valueOf(refused.getMessage()));
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns a point of the source tool's in cells. */
    public Point inCells(Point point) {
        return new Point(
                (point.x() - source.originX()) / source.cellWidth(),
                (point.y() - source.originY()) / source.cellHeight());
    }

    /** Paints a cell on the map. Wall wins over the other tiles. */
    public void paint(int x, int y, Tile tile) {
        if (tile == Tile.WALL) {
            walls.set(y * width + x);
        } else {
            tiles.set(x, y, tile);
        }
    }

    /** Walls the columns of a row from {@code from} up to but not {@code to}, all on the map. */
    void wall(int y, int from, int to) {
        walls.set(y * width + from, y * width + to);
    }

    /** Gives a cell on the map a use. Entrance cells that touch become one entrance. */
    public void mark(int x, int y, PartUse use) {
        if (use != PartUse.NONE) {
            (use == PartUse.WALL ? walls : use == PartUse.DEFENDER ? defenderCells : entranceCells).set(y * width + x);
        }
    }

    /** Places a marker, whose point is in the source tool's units. */
    public void place(Marker marker) {
        markers.add(marker);
        if (marker.use() == PartUse.SPAWN) {
            log.warn(
                    RemarkKind.GUESSED,
                    "a spawn that doesn't say whose it is was read as an entrance",
                    marker.description(),
                    ImportLog.remedy(ImportOption.DEFENDERS, "if it is a defender's"));
        }
    }

    Scenario finish(String name) {
        checkCount(entranceCells, Scenario.MAX_ENTRANCE_CELLS, "entrance cells");
        checkCount(defenderCells, Scenario.MAX_DEFENDERS, "defenders");
        walls.stream().forEach(place -> tiles.set(place % width, place / width, Tile.WALL));
        Grid grid = tiles.build();
        Occupants occupants = new Occupants(grid, log);
        occupants.addEntranceAreas(entranceCells);
        markers.stream()
                .filter(marker -> marker.use() != PartUse.DEFENDER)
                .forEach(marker ->
                        occupants.addEntrance(marker, inCells(marker.at()).cell()));
        defenderCells.stream()
                .mapToObj(place -> new Cell(place % width, place / width))
                .forEach(cell -> occupants.addDefender("", "the defender", cell));
        markers.stream()
                .filter(marker -> marker.use() == PartUse.DEFENDER)
                .forEach(marker -> occupants.addDefender(
                        marker.name(),
                        marker.description(),
                        inCells(marker.at()).cell()));
        Scenario scenario = occupants.fill(Scenario.builder(grid).name(name).source(source));
        log.note(RemarkKind.TAKEN, "wall cells: " + walls.cardinality() + log.origins(PartUse.WALL));
        log.note(RemarkKind.TAKEN, "entrances: " + scenario.entrances().size() + log.origins(PartUse.ENTRANCE));
        log.note(RemarkKind.TAKEN, "defenders: " + scenario.defenders().size() + log.origins(PartUse.DEFENDER));
        return scenario;
    }

    private static void checkCount(BitSet cells, int limit, String what) {
        if (cells.cardinality() > limit) {
            throw new FileException(
                    0,
                    "there are " + cells.cardinality() + " " + what + ", past the limit of " + limit + ". Mark fewer");
        }
    }
}
