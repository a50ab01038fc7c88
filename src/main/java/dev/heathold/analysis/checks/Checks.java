package dev.heathold.analysis.checks;

import dev.heathold.analysis.Warning;
import dev.heathold.analysis.Warning.Kind;
import dev.heathold.grid.Cell;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.LevelNotes;
import dev.heathold.scenario.Openings;
import dev.heathold.scenario.PlayersGround;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.tactics.scoring.Candidates;
import dev.heathold.tactics.scoring.Survey;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Looks a room over for slips of the brush. */
public final class Checks {
    /** A warning without the room's names, so that it outlives a rename. */
    public record Slip(Kind kind, @Nullable Cell cell, Function<Scenario, String> message) {
        public Warning wordedFor(Scenario room) {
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
        regions = Connectivity.forZombiesInTheEnd(scenario);
        scenario.openEntrances().forEach(entrance -> entered.or(regions.holding(entrance.cells())));
    }

    public static List<Slip> of(Survey survey, Scheduler scheduler) {
        scheduler.count(Scheduler.Work.FLOOD);
        Checks checks = new Checks(survey);
        Scenario room = survey.scenario();
        if (room.entrances().stream().noneMatch(entrance -> room.openings().waveOf(entrance) == 1)) {
            String cause = room.entrances().isEmpty()
                    ? "there is no entrance yet"
                    : room.openEntrances().isEmpty()
                            ? "every entrance is shut"
                            : "no entrance is open in wave " + room.wave();
            checks.slips.add(new Slip(Kind.NO_ENTRANCE, null, same -> cause + ", so nothing can be ranked"));
        }
        checks.findStrays();
        if (!checks.entered.isEmpty()) {
            checks.findSealedEntrances(() -> survey.candidates(scheduler));
            checks.findBlockedEntrances();
            checks.findPockets();
            checks.findCampingSpots();
        }
        checks.findDiagonalGaps(FlatGrid.of(survey.scenario().grid()));
        return List.copyOf(checks.slips);
    }

    private void findSealedEntrances(Supplier<Candidates> candidates) {
        BitSet targets = new BitSet();
        String target = findTargets(targets, candidates);
        for (int index = 0; index < scenario.entrances().size(); index++) {
            Entrance entrance = scenario.entrances().get(index);
            if (entrance.isShut()) {
                continue;
            }
            if (scenario.openings().waveOf(entrance) == Openings.NEVER) {
                warnOf(Kind.SEALED_ENTRANCE, index, "never opens: the barrier that it opens with has no opensAtWave");
            } else if (entrance.cells().stream().noneMatch(cell -> targets.get(regions.at(cell)))) {
                warnOf(Kind.SEALED_ENTRANCE, index, "is sealed: it has no way to " + target);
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
        if (scenario.playersGround().origin() != PlayersGround.Origin.ANYWHERE) {
            IntStream.range(0, scenario.entrances().size())
                    .filter(entrance -> !scenario.playersGround().isSealed(entrance))
                    .forEach(entrance -> targets.or(
                            regions.holding(scenario.entrances().get(entrance).cells())));
            return "the players' ground";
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
        // Until an entrance opens no cell is a candidate, so any part of the room may be meant.
        for (int region = 1; scenario.activeEntrances().isEmpty() && region <= regions.count(); region++) {
            targets.set(region);
            largest = Math.max(largest, regions.size(region));
        }
        // Two wings of like size can each have a door. A closet with one is a slip.
        for (int region = 1; region <= regions.count(); region++) {
            targets.set(region, targets.get(region) && regions.size(region) * 4L >= largest);
        }
        return "the rest of the room";
    }

    /** Such an entrance thins the early waves, and its zombies count against the cap while they wait. */
    private void findBlockedEntrances() {
        Optional<BitSet> ground = Connectivity.groundOf(scenario);
        if (ground.isPresent() && scenario.openings().hasStages()) {
            Regions now = Connectivity.forZombies(scenario, scenario.wave());
            BitSet hunted = now.holding(ground.get());
            IntStream.range(0, scenario.entrances().size())
                    .filter(scenario::isActive)
                    .filter(entrance -> !hunted.intersects(
                            now.holding(scenario.entrances().get(entrance).cells())))
                    .forEach(
                            entrance -> warnOf(
                                    Kind.BLOCKED_ENTRANCE,
                                    entrance,
                                    "is behind a gate, so its zombies wait there until that opens. To have it open with the gate, give it opensWith"));
        }
        endKind(Kind.BLOCKED_ENTRANCE, "entrances behind a gate");
    }

    private void findStrays() {
        LevelNotes.strays(scenario)
                .forEach(defender -> warn(
                        Kind.OFF_GROUND,
                        scenario.defenders().get(defender).at(),
                        room -> LevelNotes.ofStray(room, defender)));
        endKind(Kind.OFF_GROUND, "defenders off the players' ground");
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
        List<DiagonalGaps.Gap> gaps =
                DiagonalGaps.in(walls, cell -> entered.isEmpty() || entered.get(regions.at(cell)));
        if (!gaps.isEmpty()) {
            DiagonalGaps.Gap first = gaps.get(0);
            slips.add(new Slip(
                    Kind.DIAGONAL_GAP,
                    first.upper(),
                    room -> "diagonal gap between " + first.upper() + " and " + first.lower()
                            + (gaps.size() > 1 ? ", and " + (gaps.size() - 1) + " more" : "")
                            + ": it looks like a way through, but nothing walks or bites across a corner"));
        }
    }

    private void warnOf(Kind kind, int entrance, String trouble) {
        Cell cell = scenario.entrances().get(entrance).cells().get(0);
        warn(kind, cell, room -> room.entranceLabel(entrance) + " at " + cell + " " + trouble);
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
