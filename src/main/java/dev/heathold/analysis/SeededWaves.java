package dev.heathold.analysis;

import dev.heathold.grid.Internal;
import dev.heathold.sim.Batch;
import dev.heathold.sim.Estimate;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The waves held on each of some seeds, with nothing else of the runs, so that many can be kept. */
@Internal
public final class SeededWaves {
    private final long firstSeed;
    private final double[] waves;

    private SeededWaves(long firstSeed, DoubleStream waves) {
        this.firstSeed = firstSeed;
        this.waves = waves.toArray();
    }

    public static SeededWaves of(Batch batch) {
        return new SeededWaves(
                batch.runs().get(0).seed(),
                IntStream.range(0, batch.runs().size()).mapToDouble(batch::wavesOf));
    }

    public static SeededWaves of(Review review) {
        return new SeededWaves(
                review.sampling().seed(),
                review.maps().traces.stream()
                        .mapToDouble(trace -> trace.played().waves()));
    }

    /** Returns how many waves more than another it held on the seeds that both played, if there are any. */
    public Optional<Estimate> over(SeededWaves other) {
        double[] gains = LongStream.range(
                        Math.max(firstSeed, other.firstSeed),
                        Math.min(firstSeed + waves.length, other.firstSeed + other.waves.length))
                .mapToDouble(seed -> waves[(int) (seed - firstSeed)] - other.waves[(int) (seed - other.firstSeed)])
                .toArray();
        return gains.length == 0 ? Optional.empty() : Optional.of(Estimate.of(gains));
    }
}
