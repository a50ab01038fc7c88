package dev.heathold.scenario.ground;

import dev.heathold.grid.Cell;
import dev.heathold.grid.Grid;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.world.World;
import dev.heathold.scenario.Barrier;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A room's map as the danger maps and the score see it: as it is at the room's wave, with each breakable barrier and each
 * entrance's boards as the extra walk that they cost a zombie of no kind. Two are equal if they differ in nothing but names.
 */
public record Ground(Grid grid, List<Stretch> barriers) {
    /** More than a zombie can walk in the longest siege. */
    private static final double MAX_PENALTY = 1 << 20;

    /** One barrier's cells, and the walk that each costs: infinite if it can't be broken. */
    public record Stretch(List<Cell> cells, double penalty, boolean seeThrough) {}

    public static Ground of(Scenario scenario) {
        int smash = scenario.get(Settings.ZOMBIE_SMASH);
        double cellsPerBlow = scenario.get(Settings.ZOMBIE_RECOVER) * scenario.get(Settings.ZOMBIE_SPEED);
        Stream<Stretch> barriers = scenario.barriers().stream()
                .filter(barrier -> scenario.openings().waveOf(barrier) > 1)
                .map(barrier -> new Stretch(
                        barrier.cells(),
                        penalty(barrier.get(Barrier.HEALTH), smash, cellsPerBlow),
                        barrier.get(Barrier.SEE_THROUGH)));
        Stream<Stretch> boards = scenario.entrances().stream()
                .map(entrance -> new Stretch(
                        entrance.cells(), penalty(entrance.get(Entrance.BOARDS), smash, cellsPerBlow), true))
                .filter(boarded -> Double.isFinite(boarded.penalty));
        return new Ground(scenario.grid(), Stream.concat(barriers, boards).toList());
    }

    /** Returns the walk, in cells, that a zombie could make in the time that it needs to break a cell alone. */
    public static double penalty(int health, int smash, double cellsPerBlow) {
        return health == 0 || smash == 0
                ? Double.POSITIVE_INFINITY
                : Math.min(MAX_PENALTY, Math.ceil((double) health / smash) * cellsPerBlow);
    }

    /** Lays it out for the kernels. With a barrier, that copies the map. */
    public FlatGrid flatten() {
        if (barriers.isEmpty()) {
            return FlatGrid.of(grid);
        }
        World barred = World.changing(grid, new BitSet(), true);
        Map<Integer, Long> penalties = new HashMap<>();
        for (Stretch barrier : barriers) {
            boolean breakable = Double.isFinite(barrier.penalty);
            for (Cell cell : barrier.cells) {
                int index = barred.flat().index(cell);
                barred.setBarrier(index, breakable ? World.Access.BREAKABLE : World.Access.SHUT, barrier.seeThrough);
                if (breakable) {
                    penalties.put(index, Math.round(barrier.penalty * Flood.ONE));
                }
            }
        }
        return penalties.isEmpty()
                ? barred.flat()
                : barred.flat().withPenalties(index -> penalties.getOrDefault(index, 0L));
    }
}
