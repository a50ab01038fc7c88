package dev.heathold.scenario;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/** That what stands on a scenario's map has room there. */
final class MapChecks {
    private final Scenario scenario;
    private final Grid grid;
    private final Map<Cell, Integer> entranceAt = new HashMap<>();

    MapChecks(Scenario scenario) {
        this.scenario = scenario;
        this.grid = scenario.grid();
    }

    void check() {
        checkCount("entrances", "entrances", scenario.entrances().size(), Scenario.MAX_ENTRANCES);
        checkCount("defenders", "defenders", scenario.defenders().size(), Scenario.MAX_DEFENDERS);
        int cells = scenario.entrances().stream()
                .mapToInt(entrance -> entrance.cells().size())
                .sum();
        checkCount("entrances", "entrance cells", cells, Scenario.MAX_ENTRANCE_CELLS);
        checkEntrances();
        checkDefenders();
        checkStart();
        checkBarriers();
        checkSupplies();
        checkLabels();
        checkScoring();
    }

    static void checkCount(String path, String what, int count, int limit) {
        if (count > limit) {
            throw new InvalidScenarioException(
                    path, "there are " + count + " " + what + ", past the limit of " + limit + ". Remove some");
        }
    }

    private void checkEntrances() {
        for (int entrance = 0; entrance < scenario.entrances().size(); entrance++) {
            List<Cell> cells = scenario.entrances().get(entrance).cells();
            String who = scenario.entranceLabel(entrance);
            String cellsPath = "entrances." + entrance + ".cells.";
            for (int i = 0; i < cells.size(); i++) {
                Cell cell = cells.get(i);
                int faulty = i;
                checkWalkable(() -> cellsPath + faulty, who, cell);
                Integer other = entranceAt.put(cell, entrance);
                if (other != null) {
                    String clash = other == entrance
                            ? who + " lists " + cell + " twice"
                            : who + " and " + scenario.entranceLabel(other) + " are both on " + cell;
                    throw new InvalidScenarioException(cellsPath + i, clash + ". Remove or move one");
                }
            }
        }
    }

    private void checkDefenders() {
        Map<Cell, String> taken = new HashMap<>();
        for (int number = 0; number < scenario.defenders().size(); number++) {
            Defender defender = scenario.defenders().get(number);
            String who = scenario.defenderLabel(number);
            String path = "defenders." + number;
            checkStandable(path + ".at", who, defender.at());
            String other = taken.put(defender.at(), who);
            if (other != null) {
                throw new InvalidScenarioException(
                        path + ".at", who + " and " + other + " are both on " + defender.at() + ". Move one");
            }
            for (int stop = 0; stop < defender.route().size(); stop++) {
                Cell to = defender.route().get(stop).to();
                checkStandable(path + ".route." + stop, "stop " + (stop + 1) + " of " + who, to);
            }
        }
    }

    private void checkStart() {
        checkCount("start", "start cells", scenario.start().size(), Scenario.MAX_START_CELLS);
        for (int index = 0; index < scenario.start().size(); index++) {
            checkStandable("start." + index, "the start", scenario.start().get(index));
        }
        if (scenario.wave() < 1 || scenario.wave() > Scenario.MAX_WAVE) {
            throw new InvalidScenarioException(
                    "wave", "the wave must be from 1 to " + Scenario.MAX_WAVE + ", not " + scenario.wave());
        }
    }

    private void checkBarriers() {
        List<Barrier> barriers = scenario.barriers();
        int count =
                barriers.stream().mapToInt(barrier -> barrier.cells().size()).sum();
        checkCount("barriers", "barrier cells", count, Scenario.MAX_BARRIER_CELLS);
        Map<Cell, String> taken = new HashMap<>();
        for (int defender = 0; count > 0 && defender < scenario.defenders().size(); defender++) {
            taken.put(scenario.defenders().get(defender).at(), scenario.defenderLabel(defender));
        }
        Set<Cell> start = count > 0 ? Set.copyOf(scenario.start()) : Set.of();
        for (int barrier = 0; barrier < barriers.size(); barrier++) {
            List<Cell> cells = barriers.get(barrier).cells();
            String who = scenario.barrierLabel(barrier);
            for (int i = 0; i < cells.size(); i++) {
                Cell cell = cells.get(i);
                String path = "barriers." + barrier + ".cells." + i;
                checkWalkable(() -> path, who, cell);
                Integer entrance = entranceAt.get(cell);
                String other = entrance != null ? scenario.entranceLabel(entrance) : taken.put(cell, who);
                if (other == null
                        && start.contains(cell)
                        && !barriers.get(barrier).letsDefendersThrough()) {
                    other = "the start";
                }
                if (other != null) {
                    String clash = other.equals(who)
                            ? who + " lists " + cell + " twice"
                            : who + " and " + other + " are both on " + cell;
                    throw new InvalidScenarioException(
                            path,
                            clash + ". Remove or move one"
                                    + (entrance == null ? "" : ". For a boarded window, give the entrance \"boards\""));
                }
            }
        }
    }

    private void checkSupplies() {
        checkCount("supplies", "supplies", scenario.supplies().size(), Scenario.MAX_SUPPLIES);
        for (int index = 0; index < scenario.supplies().size(); index++) {
            checkStandable(
                    "supplies." + index + ".at",
                    scenario.supplyLabel(index),
                    scenario.supplies().get(index).at());
        }
    }

    private void checkLabels() {
        checkCount("labels", "labels", scenario.labels().size(), Scenario.MAX_LABELS);
        for (int i = 0; i < scenario.labels().size(); i++) {
            String path = "labels." + i + ".at";
            checkOnMap(() -> path, "label " + (i + 1), scenario.labels().get(i).at());
        }
    }

    private void checkStandable(String path, String who, Cell cell) {
        checkWalkable(() -> path, who, cell);
        Integer entrance = entranceAt.get(cell);
        if (entrance != null) {
            throw new InvalidScenarioException(
                    path,
                    who + " at " + cell + " is on " + scenario.entranceLabel(entrance)
                            + ". A defender can't stand on an entrance, so move one of them");
        }
    }

    private void checkOnMap(Supplier<String> path, String who, Cell cell) {
        if (!grid.contains(cell)) {
            throw new InvalidScenarioException(
                    path.get(),
                    who + " at " + cell + " is off the map. Use x from 0 to " + (grid.width() - 1) + " and y from 0 to "
                            + (grid.height() - 1));
        }
    }

    private void checkWalkable(Supplier<String> path, String who, Cell cell) {
        checkOnMap(path, who, cell);
        if (!grid.tile(cell).isWalkable()) {
            throw new InvalidScenarioException(
                    path.get(),
                    who + " at " + cell + " is in a " + grid.tile(cell).label()
                            + " cell. Move it, or make that cell floor");
        }
    }

    private void checkScoring() {
        if (Arrays.stream(Criterion.values()).allMatch(each -> scenario.get(Settings.weightOf(each)) == 0)) {
            throw new InvalidScenarioException(
                    "scoring.weights", "the scoring weights are all 0. Give at least one criterion some weight");
        }
        for (int i = 0; i < scenario.within().size(); i++) {
            Rect area = scenario.within().get(i);
            if (!area.overlaps(grid.bounds())) {
                throw new InvalidScenarioException(
                        "scoring.within." + i,
                        "the within rectangle " + List.of(area.x(), area.y(), area.width(), area.height())
                                + " is off the " + grid.width() + " × " + grid.height()
                                + " map. Give x, y, width and height in cells");
            }
        }
    }
}
