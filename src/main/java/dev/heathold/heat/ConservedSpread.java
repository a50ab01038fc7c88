package dev.heathold.heat;

import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Flood;
import dev.heathold.scenario.Settings;

/**
 * The conserved-area model. An entrance has a fixed list of places, each with its heat, and hands them out to cells in
 * order of walking distance. So the area and the total are the same on any geometry.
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

    ConservedSpread(FlatGrid grid, Settings settings) {
        flood = new Flood(grid);
        area = settings.get(Settings.CONSERVED_AREA);
        core = settings.get(Settings.CONSERVED_CORE);
    }

    @Override
    public void heat(Sources sources, int source, Patch patch) {
        strength = sources.strength(source);
        places = Math.max(Math.round(area * strength), sources.cellCount(source));
        sources.start(flood, source);
        int taken = 0;
        while (taken < places && flood.advance()) {
            int count = (int) Math.min(sortBand(taken), places - taken);
            shareAmongTies(count, taken, patch);
            taken += count;
        }
        if (taken < places) {
            patch.addToEach(heatOfPlacesFrom(taken) / taken);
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

    private void shareAmongTies(int count, int firstPlace, Patch patch) {
        int first = 0;
        while (first < count) {
            int end = first;
            double sum = 0;
            for (; end < count && band[end] >>> INDEX_BITS == band[first] >>> INDEX_BITS; end++) {
                sum += heatOfPlace((long) firstPlace + end);
            }
            for (int member = first; member < end; member++) {
                patch.add((int) (band[member] & ((1 << INDEX_BITS) - 1)), sum / (end - first));
            }
            first = end;
        }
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
