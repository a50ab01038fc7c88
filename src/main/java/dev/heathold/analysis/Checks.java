package dev.heathold.analysis;

import dev.heathold.analysis.Warning.Kind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.scenario.Scenario;
import dev.heathold.tactics.Candidates;
import dev.heathold.tactics.Survey;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Looks a room over for slips of the brush. */
final class Checks {
    /** A warning without the room's names, so that it outlives a rename. */
    record Slip(Kind kind, @Nullable Cell cell, Function<Scenario, String> message) {
        Warning wordedFor(Scenario room) {
            return new Warning(kind, cell, message.apply(room));
        }
    }
    /** A noisy map has thousands of one kind, and the first few say as much. */
    private static final int LISTED_PER_KIND = 20;

    private final Scenario scenario;
    private final FlatGrid grid;
    private final Regions regions;
    private final BitSet entered = new BitSet();
    private final List<Slip> slips = new ArrayList<>();
    private int foundOfKind;

    private Checks(Survey survey) {
        scenario = survey.scenario();
        grid = survey.grid();
        regions = new Regions(grid);
        scenario.openEntrances().forEach(entrance -> entrance.cells().forEach(cell -> entered.set(regions.at(cell))));
    }

    static List<Slip> of(Survey survey, Crew crew) {
        crew.count(Crew.Work.FLOOD);
        Checks checks = new Checks(survey);
        if (checks.entered.isEmpty()) {
            String cause =
                    survey.scenario().entrances().isEmpty() ? "there is no entrance yet" : "every entrance is shut";
            checks.slips.add(new Slip(Kind.NO_ENTRANCE, null, room -> cause + ", so nothing can be ranked"));
        } else {
            checks.findSealedEntrances(() -> survey.candidates(crew));
            checks.findPockets();
            checks.findCampingSpots();
        }
        checks.findDiagonalGaps(FlatGrid.of(survey.scenario().grid()));
        return List.copyOf(checks.slips);
    }

    private void findSealedEntrances(Supplier<Candidates> candidates) {
        BitSet targets = new BitSet();
        String target = findTargets(targets, candidates);
        for (int place = 0; place < scenario.entrances().size(); place++) {
            int entrance = place;
            List<Cell> cells = scenario.entrances().get(entrance).cells();
            if (!scenario.entrances().get(entrance).isShut()
                    && cells.stream().noneMatch(cell -> targets.get(regions.at(cell)))) {
                warn(
                        Kind.SEALED_ENTRANCE,
                        cells.get(0),
                        room -> room.entranceLabel(entrance) + " at " + cells.get(0) + " is sealed: it has no way to "
                                + target);
            }
        }
        endKind(Kind.SEALED_ENTRANCE, "sealed entrances");
    }

    /** Marks the regions that zombies are meant to get to, and returns what they are. */
    private String findTargets(BitSet targets, Supplier<Candidates> toHold) {
        scenario.defenders().forEach(defender -> targets.set(regions.at(defender.at())));
        if (!targets.isEmpty()) {
            return "any defender";
        }
        Candidates candidates = toHold.get();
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
                    room -> "unreachable pocket of " + size + (size == 1 ? " cell" : " cells") + " at " + cell
                            + ": no entrance leads there, so it is left out of the ranking");
        }
        endKind(Kind.UNREACHABLE_POCKET, "unreachable pockets");
    }

    private void findCampingSpots() {
        for (CampingSpots.Spot spot : CampingSpots.in(scenario, grid, regions, entered)) {
            warn(
                    Kind.CAMPING_SPOT,
                    spot.cell(),
                    room -> "camping spot at " + spot.cell() + ": a defender there can shoot zombies at "
                            + spot.target() + " that can never reach it");
        }
        endKind(Kind.CAMPING_SPOT, "areas with a camping spot");
    }

    private void findDiagonalGaps(FlatGrid walls) {
        for (int y = 0; y + 1 < walls.height(); y++) {
            for (int x = 0; x + 1 < walls.width(); x++) {
                boolean topLeft = walls.isWalkableAt(walls.index(x, y));
                boolean topRight = walls.isWalkableAt(walls.index(x + 1, y));
                if (topLeft != topRight
                        && topLeft == walls.isWalkableAt(walls.index(x + 1, y + 1))
                        && topRight == walls.isWalkableAt(walls.index(x, y + 1))) {
                    Cell upper = new Cell(topLeft ? x : x + 1, y);
                    Cell lower = upper.plus(topLeft ? 1 : -1, 1);
                    warn(
                            Kind.DIAGONAL_GAP,
                            upper,
                            room -> "diagonal gap between " + upper + " and " + lower
                                    + ": it looks open, but nothing walks or bites through it");
                }
            }
        }
        endKind(Kind.DIAGONAL_GAP, "diagonal gaps");
    }

    private void warn(Kind kind, Cell cell, Function<Scenario, String> message) {
        if (++foundOfKind <= LISTED_PER_KIND) {
            slips.add(new Slip(kind, cell, message));
        }
    }

    private void endKind(Kind kind, String plural) {
        int unlisted = foundOfKind - LISTED_PER_KIND;
        if (unlisted > 0) {
            slips.add(new Slip(kind, null, room -> "more " + plural + ", not listed: " + unlisted));
        }
        foundOfKind = 0;
    }
}
