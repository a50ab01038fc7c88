package dev.heathold.sim.waves;

import dev.heathold.grid.kernel.Flood;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.grid.world.Walks;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses the cells that zombies may come in on, by where the team is: out of its sight, and neither too near nor too far. */
final class Director {
    /** Being seen is a worse miss than any walk, and having no way is a worse one than any way that there is. */
    private static final double SEEN = 1e12;

    private static final double NO_WAY = 1e9;

    private final Battlefield field;
    private final boolean unseen;
    private final double nearest;
    private final double farthest;
    private final Walks walks;

    private Director(Scenario scenario, Battlefield field) {
        this.field = field;
        unseen = scenario.get(Settings.WAVE_UNSEEN);
        nearest = scenario.get(Settings.WAVE_NEAREST);
        double limit = scenario.get(Settings.WAVE_FARTHEST);
        farthest = limit == 0 ? Double.POSITIVE_INFINITY : limit;
        walks = Walks.toTeams(field.terrain.breachable.flat(), field.terrain.breachable::revision);
    }

    /** Returns null where the rules let zombies come in anywhere. */
    static @Nullable Director of(Scenario scenario, Battlefield field) {
        return scenario.get(Settings.WAVE_UNSEEN)
                        || scenario.get(Settings.WAVE_NEAREST) > 0
                        || scenario.get(Settings.WAVE_FARTHEST) > 0
                ? new Director(scenario, field)
                : null;
    }

    /** Returns each entrance's cells that qualify. If none does, the entrance that comes closest has its own. */
    int[][] allowedOf(int[][] cells, IntPredicate isOpen) {
        int[][] allowed = new int[cells.length][];
        double least = Double.POSITIVE_INFINITY;
        int closest = -1;
        for (int entrance = 0; entrance < cells.length; entrance++) {
            IntList fitting = new IntList();
            for (int i = 0; isOpen.test(entrance) && i < cells[entrance].length; i++) {
                double miss = missAt(cells[entrance][i]);
                if (miss == 0) {
                    fitting.add(cells[entrance][i]);
                }
                if (miss < least) {
                    least = miss;
                    closest = entrance;
                }
            }
            allowed[entrance] =
                    IntStream.range(0, fitting.size()).map(fitting::get).toArray();
        }
        if (least > 0 && closest >= 0) {
            boolean areAllSeen = least >= SEEN / 2;
            allowed[closest] = Arrays.stream(cells[closest])
                    .filter(index -> areAllSeen || !isSeen(index))
                    .toArray();
        }
        return allowed;
    }

    /** Returns by how much a cell fails, or 0. Of those that are seen, the farthest fails least. */
    private double missAt(int index) {
        boolean isSeen = isSeen(index);
        if (!isSeen && nearest == 0 && Double.isInfinite(farthest)) {
            return 0;
        }
        long length = walks.toward(field.hunted()).reach(index);
        double walk = length == Flood.UNREACHED ? NO_WAY : Flood.toCells(length);
        double outside = Math.max(0, Math.max(nearest - walk, walk - farthest));
        return isSeen ? SEEN + outside + 1 / (1 + walk) : outside;
    }

    private boolean isSeen(int index) {
        for (int i = 0; unseen && i < field.defenders.size(); i++) {
            LiveDefender defender = field.defenders.get(i);
            if (field.grid.sees(
                    defender.index, field.grid.columnOf(index) - defender.x, field.grid.rowOf(index) - defender.y)) {
                return true;
            }
        }
        return false;
    }
}
