package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Flood;
import dev.heathold.heat.diffusion.Sources;
import dev.heathold.scenario.Settings;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * The conserved-area model. An entrance has a fixed list of places, each with its heat, and hands them out to cells in
 * order of walking distance. So the area and the total are the same on any geometry.
 *
 * <p>A wide yard would soak up every place before any heat got to the players. So floor that they can't walk takes half
 * of the places at most, and the rest of it only shows the heat that passes by.
 */
final class ConservedSpread implements Spread {
    /** Enough for any cell's index, beside the fraction of its distance in one sortable long. */
    private static final int INDEX_BITS = 25;

    /** Empty places are added one by one up to this many. The rest have a closed form that is as exact. */
    private static final int SUMMED_PLACES = 4096;

    private final Flood flood;
    private final int area;
    private final double core;
    private long[] band = new long[256];

    private long places;
    private double strength;
    private final @Nullable BitSet playersGround;
    private long taken;
    private long leftForYards;

    ConservedSpread(FlatGrid grid, Settings settings, @Nullable BitSet playersGround) {
        this.playersGround = playersGround;
        flood = new Flood(grid);
        area = settings.get(Settings.CONSERVED_AREA);
        core = settings.get(Settings.CONSERVED_CORE);
    }

    @Override
    public void heat(Sources sources, int source, Patch patch) {
        strength = sources.strength(source);
        places = Math.max(Math.round(area * strength), sources.cellCount(source));
        sources.start(flood, source);
        taken = 0;
        leftForYards = Math.max(places / 2, sources.cellCount(source));
        for (int settled = 0; taken < places && flood.advance(); settled = flood.settledCount()) {
            shareAmongTies(sortBand(settled), patch);
        }
        if (taken < places) {
            patch.addToEach(heatOfPlacesFrom(taken) / flood.settledCount());
        }
    }

    /** Orders the newly settled cells by distance, then y, then x, and returns how many they are. */
    private int sortBand(int firstPlace) {
        int count = flood.settledCount() - firstPlace;
        if (band.length < count) {
            band = new long[2 * count];
        }
        for (int member = 0; member < count; member++) {
            int index = flood.settledAt(firstPlace + member);
            band[member] = ((flood.lengthTo(index) % Flood.ONE) << INDEX_BITS) | index;
        }
        shellSort(band, count);
        return count;
    }

    /** The JDK's own sort allocates on some versions, which a game's frame must not. */
    private static void shellSort(long[] keys, int count) {
        int gap = 1;
        while (gap < count / 3) {
            gap = 3 * gap + 1;
        }
        for (; gap > 0; gap /= 3) {
            for (int next = gap; next < count; next++) {
                long key = keys[next];
                int place = next;
                for (; place >= gap && keys[place - gap] > key; place -= gap) {
                    keys[place] = keys[place - gap];
                }
                keys[place] = key;
            }
        }
    }

    private void shareAmongTies(int count, Patch patch) {
        int first = 0;
        while (first < count && taken < places) {
            int end = first;
            double sum = 0;
            for (; end < count && taken < places && band[end] >>> INDEX_BITS == band[first] >>> INDEX_BITS; end++) {
                sum += heatOfPlace(taken);
                taken += playersGround == null || playersGround.get(indexAt(end)) || leftForYards-- > 0 ? 1 : 0;
            }
            for (int member = first; member < end; member++) {
                patch.add(indexAt(member), sum / (end - first));
            }
            first = end;
        }
    }

    private int indexAt(int member) {
        return (int) (band[member] & ((1 << INDEX_BITS) - 1));
    }

    private double heatOfPlace(long place) {
        return strength * (1 - (double) place / places) / (1 + place / core);
    }

    private double heatOfPlacesFrom(long first) {
        long rest = Math.min(places, first + SUMMED_PLACES);
        double sum = 0;
        for (long place = first; place < rest; place++) {
            sum += heatOfPlace(place);
        }
        // The sum of 1 / (core + k) over the rest, by the midpoint rule and its first correction.
        double low = core + rest - 0.5;
        double high = core + places - 0.5;
        double harmonic = StrictMath.log1p((places - rest) / low) + (1 / (high * high) - 1 / (low * low)) / 24;
        return sum + strength * core / places * ((places + core) * harmonic - (places - rest));
    }
}
