package dev.heathold.tactics;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Crew;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.grid.Memo;
import dev.heathold.grid.Memory;
import dev.heathold.grid.Stage;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The ways from each open entrance. As many as fit a budget are kept, for later questions and later scenarios. The
 * rest are flooded again whenever they are read, so memory doesn't grow with their number.
 */
final class Approaches {
    static final Approaches NONE = new Approaches(List.of(), List.of(), 0);
    private static final long KEPT_BYTES = Memory.share(8, 96);

    /** An open entrance, without what no number depends on. */
    record Inflow(int entrance, List<Cell> cells, double strength) {}

    final List<Inflow> inflows;
    private final List<Stage<Approach>> kept;
    private final double marksPerCell;

    private Approaches(List<Inflow> inflows, List<Stage<Approach>> kept, double marksPerCell) {
        this.inflows = inflows;
        this.kept = kept;
        this.marksPerCell = marksPerCell;
    }

    Approaches then(Scenario next, Stage<FlatGrid> grid, double marks) {
        List<Inflow> open = new ArrayList<>();
        for (int number = 0; number < next.entrances().size(); number++) {
            Entrance entrance = next.entrances().get(number);
            if (!entrance.isShut()) {
                open.add(new Inflow(number, entrance.cells(), entrance.strength()));
            }
        }
        Map<Cell, Stage<Approach>> byFirstCell = new HashMap<>();
        for (int place = 0; place < kept.size(); place++) {
            byFirstCell.put(inflows.get(place).cells.get(0), kept.get(place));
        }

        return new Approaches(
                open,
                open.stream()
                        .limit(KEPT_BYTES / Approach.bytesFor(FlatGrid.of(next.grid())))
                        .map(inflow -> byFirstCell
                                .getOrDefault(inflow.cells.get(0), Stage.none())
                                .then(grid, inflow.cells, marks))
                        .toList(),
                marks);
    }

    List<Cell> sourceCells() {
        return inflows.stream().flatMap(inflow -> inflow.cells.stream()).toList();
    }

    /** One job's scratch memory: a flood for each worker, and a spare approach for each slot. */
    final class Reader {
        private final FlatGrid grid;
        private final Crew crew;
        private final Flood[] floods;
        private final Approach[] spares;
        private final Memo<Gaps> gaps = new Memo<>();

        Reader(FlatGrid grid, Crew crew, int slots) {
            this.grid = grid;
            this.crew = crew;
            floods = new Flood[crew.threads()];
            spares = new Approach[slots];
        }

        /** Returns an inflow's approach, which holds until its slot is used again. */
        Approach read(int worker, int slot, int inflow) {
            if (inflow < kept.size()) {
                return kept.get(inflow).get(() -> fill(new Approach(grid, marksPerCell), worker, inflow));
            } else if (spares[slot] == null) {
                spares[slot] = new Approach(grid, marksPerCell);
            }
            return fill(spares[slot], worker, inflow);
        }

        private Approach fill(Approach approach, int worker, int inflow) {
            if (floods[worker] == null) {
                floods[worker] = new Flood(grid);
            }
            crew.count(Crew.Work.FLOOD);
            approach.fillFrom(
                    floods[worker].startFrom(inflows.get(inflow).cells).finishUnlisted(),
                    gaps.get(() -> new Gaps(grid)));
            return approach;
        }
    }
}
