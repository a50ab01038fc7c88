package dev.heathold.files.importers;

import dev.heathold.files.ImportOption;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.Remedy;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Looks an imported room over as a person would at a glance, and warns if it can't be what the level's maker meant. Each
 * warning has one remedy. The importer names leads, and where it can't be told which is right they are tried.
 */
final class SelfCheck {
    /** A room with less floor than this share has likely been read the wrong way round. */
    private static final double LEAST_FLOOR = 0.05;

    /** A room with more wall than this share has been given its walls, whatever their form. */
    private static final double FEW_WALLS = 0.1;

    /** A map of fewer cells is a piece of a level, and needs neither walls nor spawns. */
    private static final int LEAST_LEVEL = 40;

    /** A patch of wall with fewer cells is a pillar. */
    private static final int LEAST_WALL = 5;

    /** A start with no more floor than this is in a cupboard. */
    private static final int CUPBOARD = 9;

    private static final int MAX_TRIALS = 6;

    /** The cells of all the trials for one fault together. Each trial is a whole import. */
    private static final int MAX_TRIED_CELLS = 1 << 20;

    private final Scenario room;
    private final ImportLog log;
    private final Function<Remedy, Optional<Scenario>> trial;

    /** {@code trial} imports the file again with a remedy, unless that fails. */
    SelfCheck(Scenario room, ImportLog log, Function<Remedy, Optional<Scenario>> trial) {
        this.room = room;
        this.log = log;
        this.trial = trial;
    }

    /** A game's level is expected to have walls and entrances. A bare grid, such as a benchmark's, isn't. */
    void run(boolean isLevel) {
        if (hasNoFloor(room)) {
            int open = floor(room);
            log.warn(
                    RemarkKind.NO_FLOOR,
                    (open == 0
                                    ? "no floor is left"
                                    : "almost no floor is left: " + open + " of " + area(room) + " cells")
                            + ImportLog.HOLDS
                            + log.held(),
                    ImportLog.remedy(ImportOption.FLOOR, "to say what is floor"));
            return;
        }
        checkStart();
        boolean isWhole = area(room) >= LEAST_LEVEL;
        if (isLevel && isWhole && !log.isNothing(ImportOption.WALLS) && enclosesNothing(room)) {
            log.warn(
                    RemarkKind.NO_WALLS,
                    "the walls enclose nothing: they are " + (area(room) - floor(room)) + " of " + area(room)
                            + " cells",
                    proven(RemarkKind.NO_WALLS, this::isWalledRoom)
                            .orElse(ImportLog.remedy(ImportOption.WALLS, "if some were missed")));
        }
        List<Remedy> spawns = log.leads(RemarkKind.NO_ENTRANCE);
        if (isLevel
                && room.entrances().isEmpty()
                && !log.isNothing(ImportOption.ENTRANCES)
                && (!spawns.isEmpty() || (isWhole && !room.start().isEmpty()))) {
            log.warn(
                    RemarkKind.NO_ENTRANCE,
                    "the level gave no entrance",
                    spawns.stream()
                            .findFirst()
                            .orElse(ImportLog.remedy(ImportOption.ENTRANCES, "for where enemies come in")));
        }
    }

    private void checkStart() {
        if (room.start().isEmpty()) {
            if (log.tookAny(PartUse.DEFENDER)) {
                proven(RemarkKind.SEALED_IN, other -> !other.start().isEmpty())
                        .ifPresent(remedy -> log.warn(RemarkKind.SEALED_IN, "the start is in a wall", remedy));
            }
            return;
        }
        Reach reach = Reach.of(room);
        int entrances = room.entrances().size();
        String start = "the start at " + room.start().get(0);
        Remedy anyDoor = ImportLog.remedy(ImportOption.BARRIERS, "for what can be opened or broken");
        if (reach.cutOff > 0) {
            Optional<Remedy> remedy = proven(
                    RemarkKind.SEALED_IN, other -> !other.start().isEmpty() && Reach.of(other).cutOff < reach.cutOff);
            // A few enemies behind walls are common in a level that is read right.
            if (remedy.isPresent() || 2 * reach.cutOff > entrances) {
                log.warn(
                        RemarkKind.SEALED_IN,
                        reach.cutOff == entrances
                                ? start + " is sealed in: no entrance leads to it"
                                : start + " is sealed off from " + reach.cutOff + " of the " + entrances + " entrances",
                        remedy.orElse(anyDoor));
            }
        } else if (entrances == 0 && reach.cells <= CUPBOARD && reach.isCramped()) {
            log.warn(
                    RemarkKind.SEALED_IN,
                    start + " is sealed in, with " + reach.cells + " of the " + reach.floor + " cells of floor",
                    proven(
                                    RemarkKind.SEALED_IN,
                                    other -> !other.start().isEmpty()
                                            && !Reach.of(other).isCramped())
                            .orElse(anyDoor));
        }
    }

    /** What the start is joined to once every barrier is down: so many cells, and all but so many entrances. */
    private record Reach(int cells, int floor, int cutOff) {
        static Reach of(Scenario room) {
            Regions parts = new Regions(FlatGrid.of(room.grid()));
            BitSet started = parts.holding(room.start());
            return new Reach(
                    started.stream().map(parts::size).sum(),
                    SelfCheck.floor(room),
                    room.entrances().size()
                            - Connectivity.leadingTo(started, parts, room).cardinality());
        }

        boolean isCramped() {
            return 10L * cells < floor;
        }
    }

    /** Returns the first lead whose room passes a test. */
    private Optional<Remedy> proven(RemarkKind fault, Predicate<Scenario> isMended) {
        return log.leads(fault).stream()
                .limit(Math.min(MAX_TRIALS, MAX_TRIED_CELLS / area(room)))
                .filter(lead -> trial.apply(lead).filter(isMended).isPresent())
                .findFirst();
    }

    private boolean isWalledRoom(Scenario other) {
        return !enclosesNothing(other)
                && !hasNoFloor(other)
                && other.start().size() >= room.start().size()
                && (other.start().isEmpty()
                        || 2 * Reach.of(other).cutOff <= other.entrances().size());
    }

    private static int area(Scenario room) {
        return room.grid().width() * room.grid().height();
    }

    private static int floor(Scenario room) {
        return FlatGrid.of(room.grid()).walkable().cardinality();
    }

    private static boolean hasNoFloor(Scenario room) {
        return floor(room) < LEAST_FLOOR * area(room);
    }

    /** Returns whether there are few walls and, pillars aside, no cell lies between two of them. */
    private static boolean enclosesNothing(Scenario room) {
        if (area(room) - floor(room) >= FEW_WALLS * area(room)) {
            return false;
        }
        FlatGrid grid = FlatGrid.of(room.grid());
        BitSet solid = grid.cellsIn(List.of(room.grid().bounds()));
        solid.andNot(grid.walkable());
        Regions patches = new Regions(grid, solid);
        BitSet walls = new BitSet();
        solid.stream()
                .filter(index -> patches.size(patches.at(index)) >= LEAST_WALL)
                .forEach(index -> walls.set(grid.rowOf(index) * grid.width() + grid.columnOf(index)));
        return PaintedArea.between(walls, grid.width(), grid.height()).equals(walls);
    }
}
