package dev.heathold.files.importers;

import dev.heathold.files.FileException;
import dev.heathold.files.RemarkKind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Tile;
import dev.heathold.grid.kernel.SizeLimit;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.SettingValue;
import dev.heathold.scenario.Source;
import dev.heathold.scenario.Supply;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A map on its way in. Importers paint and mark it in any order, and it then makes a valid scenario. */
public final class Sketch {
    /**
     * An entrance or a defender. Its places are in cells.
     *
     * @param description how a warning names it
     * @param area the ground that it covers or the line that it runs along, unless it is a point
     * @param group markers of one group, unless it is empty, are one entrance
     */
    public record Marker(
            PartUse use, String name, String description, Point at, List<Outline> area, String group, Traits traits) {}

    /** What an object says of the entrance that it is. */
    public record Traits(double strength, List<SettingValue<?>> values, String opensWith) {
        static final Traits PLAIN = new Traits(1, List.of(), "");
    }

    /**
     * What an object says of the barrier that it is.
     *
     * @param group objects of one group, unless it is empty, are one barrier
     * @param opensWalls whether it takes the place of walls that it lies wholly in
     */
    public record Door(
            String name, String description, String group, List<SettingValue<?>> values, boolean opensWalls) {}

    private final int width;
    private final int height;
    private final Source source;
    private final ImportLog log;
    private final ShapeScanner scanner;
    private final Map<PartUse, BitSet> cells = new EnumMap<>(PartUse.class);
    private final Map<PartUse, SolidShapes> shapes = new EnumMap<>(PartUse.class);
    private final List<Marker> markers = new ArrayList<>();
    private final List<Supply> supplies = new ArrayList<>();
    private final List<Cell> start = new ArrayList<>();
    private final BitSet painted = new BitSet();
    private final BarrierPlan barriers;
    private double seam = 0.25;
    private boolean allElseIsWall;

    /** Starts as open floor. */
    public Sketch(long width, long height, Source source, ImportLog log) {
        checkSize(width, height, 0);
        this.width = (int) width;
        this.height = (int) height;
        this.source = source;
        this.log = log;
        scanner = new ShapeScanner(this.width, this.height);
        barriers = new BarrierPlan(this.width, log);
    }

    /** Refuses a size that no map may have, before the memory is spent. */
    public static void checkSize(long width, long height, int line) {
        try {
            SizeLimit.checkSize(width, height);
        } catch (IllegalArgumentException refused) {
            throw new FileException(line, String.valueOf(refused.getMessage()));
        }
    }

    public boolean contains(long x, long y) {
        return x >= 0 && y >= 0 && x < width && y < height;
    }

    /** Says how many cells make a tile's side, since a seam is judged by the tile. */
    public void setTileSide(double cellsLong) {
        seam = Math.max(0.25, cellsLong / 8);
    }

    /** Makes wall of every cell that is given no other use. */
    public void wallAllElse() {
        allElseIsWall = true;
    }

    private BitSet cells(PartUse use) {
        return cells.computeIfAbsent(use.settled(), unused -> new BitSet());
    }

    /** Gives a cell on the map a use. Wall wins over the rest, and entrance cells that touch become one entrance. */
    public void mark(int x, int y, PartUse use) {
        if (use != PartUse.NONE) {
            cells(use).set(y * width + x);
        }
    }

    /** Says that the level shows something on a cell. An importer that never does so has no outside. */
    public void markPainted(int x, int y) {
        painted.set(y * width + x);
    }

    /** As {@link #markPainted}, for the cells under an area. */
    public void markPainted(Outline area) {
        scanner.covered(area.corners(), setting(painted));
    }

    private ShapeScanner.Cells setting(BitSet set) {
        return (y, from, to) -> set.set(y * width + from, y * width + to);
    }

    /** Gives a use to a shape in cells. Returns false if it is too small to matter. */
    public boolean draw(Outline shape, PartUse use) {
        if (use.isMarker()) {
            scanner.covered(shape.corners(), setting(cells(use)));
            return true;
        }
        return shapes.computeIfAbsent(use, unused -> new SolidShapes(width, height, seam, scanner))
                .add(shape.corners(), shape.closed());
    }

    /** Gives a use to every cell that a line crosses. */
    public void drawLine(Outline line, PartUse use) {
        scanner.crossed(line.corners(), use == PartUse.FLOOR, setting(cells(use)));
    }

    /** Says that players begin on a cell. With none, they begin where the defenders are. */
    public void markStart(Cell cell) {
        start.add(cell);
    }

    public void place(Marker marker) {
        markers.add(marker);
    }

    public void place(Supply supply) {
        supplies.add(supply);
    }

    /** Places a barrier on the cells that its shapes close, or else on the cell of its centre. */
    public void place(Door door, List<Outline> body, Point centre) {
        BitSet closed = new BitSet();
        SolidShapes solid = new SolidShapes(width, height, seam, scanner);
        body.forEach(shape -> solid.add(shape.corners(), shape.closed()));
        solid.fill(closed, cells(PartUse.WALL), new BitSet());
        if (closed.isEmpty()) {
            placeOf(centre.cell()).ifPresent(closed::set);
        }
        scanner.spend(closed.length() / 64);
        barriers.add(door, closed);
    }

    /** Makes one defender of each blot of defender cells that has more than so many, as a brush leaves in a picture. */
    public void thinDefenders(int most) {
        BitSet marked = cells(PartUse.DEFENDER);
        checkCount(marked, Scenario.MAX_ENTRANCE_CELLS, "defender cells");
        for (List<Cell> blot : Patches.of(marked, width, cell -> true)) {
            if (blot.size() > most) {
                double x = blot.stream().mapToInt(Cell::x).average().orElseThrow();
                double y = blot.stream().mapToInt(Cell::y).average().orElseThrow();
                blot.stream()
                        .sorted(Comparator.comparingDouble(cell -> StrictMath.hypot(cell.x() - x, cell.y() - y)))
                        .skip(1)
                        .forEach(cell -> {
                            marked.clear(cell.y() * width + cell.x());
                            mark(cell.x(), cell.y(), PartUse.FLOOR);
                        });
            }
        }
    }

    Scenario finish(String name, String format) {
        log.note(RemarkKind.TAKEN, format + " of " + width + " × " + height + " cells");
        checkCount(cells(PartUse.ENTRANCE), Scenario.MAX_ENTRANCE_CELLS, "entrance cells");
        checkCount(cells(PartUse.DEFENDER), Scenario.MAX_DEFENDERS, "defenders");
        Grid grid = grid();
        Occupants occupants = new Occupants(grid, markers, log);
        occupants.addEntranceAreas(cells(PartUse.ENTRANCE));
        markers.stream()
                .filter(marker -> marker.use() != PartUse.DEFENDER)
                .forEach(marker -> occupants.addEntrance(marker, cellsUnder(marker)));
        cells(PartUse.DEFENDER).stream()
                .mapToObj(place -> new Cell(place % width, place / width))
                .forEach(cell -> occupants.addDefender("", "the defender", cell));
        markers.stream()
                .filter(marker -> marker.use() == PartUse.DEFENDER)
                .forEach(marker -> occupants.addDefender(marker, cellsUnder(marker)));
        checkCount(cells(PartUse.SUPPLY), Scenario.MAX_ENTRANCE_CELLS, "supply cells");
        Patches.of(cells(PartUse.SUPPLY), width, cell -> true).forEach(patch -> supplies.add(Supply.of(patch.get(0))));
        supplies.forEach(occupants::addSupply);
        if (!painted.isEmpty()) {
            cells.values().forEach(painted::or);
        }
        Scenario scenario = occupants.fill(
                Scenario.builder(grid).name(name).source(source).outside(PaintedArea.outside(painted, grid)),
                barriers,
                start);
        report(scenario);
        return scenario;
    }

    private Grid grid() {
        BitSet marked = (BitSet) cells(PartUse.ENTRANCE).clone();
        marked.or(cells(PartUse.DEFENDER));
        markers.forEach(marker -> placeOf(marker.at().cell()).ifPresent(marked::set));
        BitSet walls = cells(PartUse.WALL);
        shapes.forEach((use, solid) -> {
            boolean blocks = use != PartUse.FLOOR && use != PartUse.ROUGH;
            solid.fill(cells(use), blocks ? walls : new BitSet(), blocks ? marked : new BitSet());
        });
        barriers.addPatches(cells(PartUse.BARRIER));
        barriers.open(walls);
        barriers.markCells(cells(PartUse.BARRIER));
        if (allElseIsWall) {
            BitSet open = new BitSet();
            cells.values().forEach(open::or);
            markers.forEach(marker -> clearGround(marker, open));
            open.flip(0, width * height);
            walls.or(open);
        }
        Grid.Builder tiles = Grid.builder(width, height, Tile.FLOOR);
        for (Tile tile : List.of(Tile.ROUGH, Tile.COVER, Tile.WALL)) {
            cells(PartUse.valueOf(tile.name())).stream()
                    .forEach(place -> tiles.set(place % width, place / width, tile));
        }
        return tiles.build();
    }

    /** A marker keeps its ground. An area that already has some floor needs no more. */
    private void clearGround(Marker marker, BitSet open) {
        List<Cell> under = marker.use() == PartUse.DEFENDER ? List.of() : cellsUnder(marker);
        int[] places = (under.isEmpty() ? Stream.of(marker.at().cell()) : under.stream())
                .flatMapToInt(cell -> placeOf(cell).stream())
                .toArray();
        if (IntStream.of(places).noneMatch(cells(PartUse.FLOOR)::get)) {
            IntStream.of(places).forEach(open::set);
        }
    }

    private OptionalInt placeOf(Cell cell) {
        return contains(cell.x(), cell.y()) ? OptionalInt.of(cell.y() * width + cell.x()) : OptionalInt.empty();
    }

    private List<Cell> cellsUnder(Marker marker) {
        Set<Cell> under = new TreeSet<>();
        ShapeScanner.Cells keep = (y, from, to) -> {
            scanner.spend(10L * (to - from));
            IntStream.range(from, to).forEach(x -> under.add(new Cell(x, y)));
            if (under.size() > Scenario.MAX_ENTRANCE_CELLS) {
                throw new FileException(
                        0,
                        marker.description() + " is past the limit of " + Scenario.MAX_ENTRANCE_CELLS
                                + " cells. Make it smaller");
            }
        };
        for (Outline shape : marker.area()) {
            if (shape.closed()) {
                scanner.covered(shape.corners(), keep);
            } else {
                scanner.crossed(shape.corners(), false, keep);
            }
        }
        return List.copyOf(under);
    }

    private void report(Scenario scenario) {
        BitSet walls = cells(PartUse.WALL);
        log.note(
                RemarkKind.TAKEN,
                "wall cells: " + walls.cardinality() + log.origins(PartUse.WALL)
                        + (!allElseIsWall
                                ? ""
                                : log.tookAny(PartUse.WALL)
                                        ? ", and all that isn't floor"
                                        : ", from all that isn't floor"));
        if (allElseIsWall) {
            cells(PartUse.FLOOR).andNot(walls);
            log.note(
                    RemarkKind.TAKEN,
                    "floor cells: " + cells(PartUse.FLOOR).cardinality() + log.origins(PartUse.FLOOR));
        }
        for (PartUse use : List.of(PartUse.COVER, PartUse.ROUGH)) {
            cells(use).andNot(walls);
            if (log.tookAny(use)) {
                log.note(
                        RemarkKind.TAKEN,
                        use.name().toLowerCase(Locale.ROOT) + " cells: "
                                + cells(use).cardinality() + log.origins(use));
            }
            if (log.tookAny(use) && cells(use).isEmpty() && log.isGiven(use.option())) {
                log.warn(
                        RemarkKind.LEFT_OUT, "all that " + use.option().key() + " picks lies in walls, and stays wall");
            }
        }
        if (log.tookAny(PartUse.BARRIER)) {
            log.note(RemarkKind.TAKEN, "barriers: " + scenario.barriers().size() + log.origins(PartUse.BARRIER));
        }
        if (log.tookAny(PartUse.SUPPLY)) {
            log.note(RemarkKind.TAKEN, "supplies: " + scenario.supplies().size() + log.origins(PartUse.SUPPLY));
        }
        log.note(RemarkKind.TAKEN, "entrances: " + scenario.entrances().size() + log.origins(PartUse.ENTRANCE));
        log.note(RemarkKind.TAKEN, "defenders: " + scenario.defenders().size() + log.origins(PartUse.DEFENDER));
    }

    private static void checkCount(BitSet cells, int limit, String what) {
        if (cells.cardinality() > limit) {
            throw new FileException(
                    0,
                    "there are " + cells.cardinality() + " " + what + ", past the limit of " + limit + ". Mark fewer");
        }
    }
}
