package dev.heathold.sim.waves;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Regions;
import dev.heathold.scenario.Entrance;
import dev.heathold.scenario.Openings;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.ground.Connectivity;
import dev.heathold.sim.field.Battlefield;
import dev.heathold.sim.field.LiveDefender;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The entrances that take zombies in the present wave, which share them by strength. One that will never lead to the
 * team takes none, or its zombies would thin every wave and fill the cap on how many are alive.
 */
public final class OpenEntrances {
    private final Scenario scenario;
    private final FlatGrid grid;
    private final Regions regions;
    private final BitSet everOpen;

    /** The regions that the team of the last run started in. */
    private @Nullable BitSet hunted;

    /** Each entrance's cells that lead to the team. */
    private final int[][] cells;

    /** Those that zombies may come in on now, and where the team was and how the map stood when that was decided. */
    private int[][] allowed;

    private long allowedFor = -1;
    private long allowedOn;
    private final @Nullable Director director;
    private final Battlefield field;

    /** For one that takes no zombies, {@link Openings#NEVER}. */
    private final int[] fromWaves;

    private final int[] open;
    private final double[] strengthUpTo;
    private int lastOpening;
    private int count;
    private int wave = -1;

    OpenEntrances(Scenario scenario, Battlefield field) {
        this.field = field;
        director = Director.of(scenario, field);
        this.scenario = scenario;
        grid = FlatGrid.of(scenario.grid());
        regions = Connectivity.forZombiesInTheEnd(scenario);
        everOpen = Connectivity.everOpen(scenario);
        cells = new int[scenario.entrances().size()][];
        allowed = cells;
        fromWaves = new int[cells.length];
        open = new int[cells.length];
        strengthUpTo = new double[cells.length];
    }

    void leadTo(List<LiveDefender> team) {
        BitSet wanted = new BitSet();
        team.forEach(defender -> wanted.set(regions.at(defender.post())));
        if (wanted.equals(hunted)) {
            return;
        }
        hunted = wanted;
        wave = -1;
        lastOpening = 0;
        for (int index = 0; index < cells.length; index++) {
            Entrance entrance = scenario.entrances().get(index);
            cells[index] = entrance.cells().stream()
                    .filter(cell -> wanted.get(regions.at(cell)))
                    .mapToInt(grid::index)
                    .toArray();
            boolean isUsed = everOpen.get(index) && cells[index].length > 0;
            fromWaves[index] = isUsed ? scenario.openings().waveOf(entrance) : Openings.NEVER;
            lastOpening = Math.max(lastOpening, isUsed ? fromWaves[index] : 0);
        }
    }

    /** Returns whether any entrance will ever take a zombie. */
    public boolean anyLeadsToTheTeam() {
        return lastOpening > 0;
    }

    int[] cellsOf(int entrance) {
        return allowed[entrance];
    }

    /** Has the director choose again, if it has cause to, and returns whether it did. */
    boolean followTeam() {
        if (director == null
                || field.defenders.isEmpty()
                || (allowedFor == field.formation && allowedOn == field.terrain.walled.revision())) {
            return false;
        }
        allowedFor = field.formation;
        allowedOn = field.terrain.walled.revision();
        allowed = director.allowedOf(cells, entrance -> fromWaves[entrance] <= wave);
        share();
        return true;
    }

    void update(int presentWave) {
        if (wave == Math.min(presentWave, lastOpening)) {
            return;
        }
        wave = Math.min(presentWave, lastOpening);
        allowed = cells;
        allowedFor = -1;
        share();
    }

    private void share() {
        count = 0;
        double sum = 0;
        for (int entrance = 0; entrance < cells.length; entrance++) {
            if (has(entrance)) {
                sum += scenario.entrances().get(entrance).strength();
                open[count] = entrance;
                strengthUpTo[count++] = sum;
            }
        }
    }

    boolean any() {
        return count > 0;
    }

    boolean has(int entrance) {
        return fromWaves[entrance] <= wave && allowed[entrance].length > 0;
    }

    /** Picks an open entrance by a number from 0 up to 1. */
    int draw(double die) {
        int slot = Arrays.binarySearch(strengthUpTo, 0, count, die * strengthUpTo[count - 1]);
        return open[slot < 0 ? ~slot : slot];
    }
}
