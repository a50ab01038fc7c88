package dev.heathold.analysis;

import dev.heathold.analysis.Warning.Kind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Candidates;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;

/** Looks a room over for slips of the brush. */
public final class Checks {
    /** A noisy map has thousands of one kind, and the first few say as much. */
    private static final int LISTED_PER_KIND = 20;

    private final Analysis analysis;
    private final Scenario scenario;
    private final Grid grid;
    private final Regions regions;
    private final BitSet entered = new BitSet();
    private final List<Warning> warnings = new ArrayList<>();
    private int foundOfKind;

    private Checks(Analysis analysis) {
        this.analysis = analysis;
        scenario = analysis.scenario();
        grid = scenario.grid();
        regions = new Regions(grid);
        scenario.entranceCells().forEach(cell -> entered.set(regions.at(cell)));
    }

    public static List<Warning> of(Analysis analysis) {
        Checks checks = new Checks(analysis);
        if (analysis.scenario().entrances().isEmpty()) {
            checks.warnings.add(
                    new Warning(Kind.NO_ENTRANCE, null, "there is no entrance yet, so nothing can be ranked"));
        } else {
            checks.findSealedEntrances();
            checks.findPockets();
            checks.findCampingSpots();
        }
        checks.findDiagonalGaps();
        return List.copyOf(checks.warnings);
    }

    private void findSealedEntrances() {
        BitSet targets = new BitSet();
        String target = findTargets(targets);
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            List<Cell> cells = scenario.entrances().get(entrance).cells();
            if (cells.stream().noneMatch(cell -> targets.get(regions.at(cell)))) {
                String who = scenario.entranceLabel(entrance) + " at " + cells.get(0);
                warn(Kind.SEALED_ENTRANCE, cells.get(0), () -> who + " is sealed: it has no way to " + target);
            }
        }
        endKind(Kind.SEALED_ENTRANCE, "sealed entrances");
    }

    /** Marks the regions that zombies are meant to get to, and returns what they are. */
    private String findTargets(BitSet targets) {
        scenario.defenders().forEach(defender -> targets.set(regions.at(defender.at())));
        if (!targets.isEmpty()) {
            return "any defender";
        }
        Candidates candidates = new Candidates(scenario, analysis.distance());
        int largest = 0;
        for (int index = candidates.next(0); index >= 0; index = candidates.next(index + 1)) {
            int region = regions.at(grid.columnOf(index), grid.rowOf(index));
            targets.set(region);
            largest = Math.max(largest, regions.size(region));
        }
        if (!scenario.within().isEmpty()) {
            return "the area to hold";
        }
        // Two wings of like size can each have a door. A closet with one is a slip.
        for (int region = 1; region <= regions.count(); region++) {
            targets.set(region, targets.get(region) && regions.size(region) * 4L >= largest);
        }
        return "the rest of the room";
    }

    private void findPockets() {
        for (int region = entered.nextClearBit(1);
                region <= regions.count();
                region = entered.nextClearBit(region + 1)) {
            int size = regions.size(region);
            Cell cell = regions.firstCell(region);
            warn(
                    Kind.UNREACHABLE_POCKET,
                    cell,
                    () -> "unreachable pocket of " + size + (size == 1 ? " cell" : " cells") + " at " + cell
                            + ": no entrance leads there, so it is left out of the ranking");
        }
        endKind(Kind.UNREACHABLE_POCKET, "unreachable pockets");
    }

    private void findCampingSpots() {
        for (CampingSpots.Spot spot : CampingSpots.in(scenario, regions, entered)) {
            warn(
                    Kind.CAMPING_SPOT,
                    spot.cell(),
                    () -> "camping spot at " + spot.cell() + ": a defender there can shoot zombies at " + spot.target()
                            + " that can never reach it");
        }
        endKind(Kind.CAMPING_SPOT, "areas with a camping spot");
    }

    private void findDiagonalGaps() {
        for (int y = 0; y + 1 < grid.height(); y++) {
            for (int x = 0; x + 1 < grid.width(); x++) {
                boolean topLeft = grid.isWalkableAt(grid.index(x, y));
                boolean topRight = grid.isWalkableAt(grid.index(x + 1, y));
                if (topLeft != topRight
                        && topLeft == grid.isWalkableAt(grid.index(x + 1, y + 1))
                        && topRight == grid.isWalkableAt(grid.index(x, y + 1))) {
                    Cell upper = new Cell(topLeft ? x : x + 1, y);
                    Cell lower = upper.plus(topLeft ? 1 : -1, 1);
                    warn(
                            Kind.DIAGONAL_GAP,
                            upper,
                            () -> "diagonal gap between " + upper + " and " + lower
                                    + ": it looks open, but nothing walks or bites through it");
                }
            }
        }
        endKind(Kind.DIAGONAL_GAP, "diagonal gaps");
    }

    private void warn(Kind kind, Cell cell, Supplier<String> message) {
        if (++foundOfKind <= LISTED_PER_KIND) {
            warnings.add(new Warning(kind, cell, message.get()));
        }
    }

    private void endKind(Kind kind, String plural) {
        if (foundOfKind > LISTED_PER_KIND) {
            warnings.add(
                    new Warning(kind, null, "more " + plural + ", not listed: " + (foundOfKind - LISTED_PER_KIND)));
        }
        foundOfKind = 0;
    }
}
