package dev.heathold.analysis;

import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import dev.heathold.sim.Outcome;
import dev.heathold.sim.runs.Statistics;
import dev.heathold.sim.runs.Trace;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * How a siege builds up.
 *
 * @param waves each that began in any run
 * @param winRate the share of runs that were cleared, with Wilson's interval
 * @param healthLeft the share of the team's health at the end, where a lost run counts 0
 */
public record Ramp(List<Wave> waves, Estimate winRate, Estimate healthLeft) {
    private static final double HURT = 0.1;

    /**
     * One wave, from its start to the next one's. A run that was lost before it counts as nobody alive, and no health lost.
     *
     * @param wave from 1
     * @param runs how many came to it
     * @param alive the share of the team that is left at its end
     * @param healthLost by the whole team, as a share of what it began the siege with
     * @param mostZombies on the map at once, in the runs that came to it
     */
    public record Wave(int wave, int runs, Estimate alive, Estimate healthLost, Estimate mostZombies) {}

    /** Copies the list. */
    public Ramp {
        waves = List.copyOf(waves);
    }

    static Ramp of(List<Trace> traces, Measure held, Scenario manned) {
        double health = manned.defenders().stream()
                .mapToDouble(defender -> manned.settingsOf(defender).get(Settings.DEFENDER_HEALTH))
                .sum();
        int last = traces.stream().mapToInt(trace -> trace.waves().size()).max().orElse(0);
        return new Ramp(
                IntStream.range(0, last)
                        .mapToObj(index -> waveAt(index, traces, health))
                        .toList(),
                held.winRateEstimate(),
                Statistics.within(1, traces.stream().mapToDouble(Trace::healthLeft))
                        .as(held.timeouts() > 0 ? Estimate.Bound.UNKNOWN : Estimate.Bound.EXACT));
    }

    /** A run that timed out before a wave says nothing of it. */
    private static Wave waveAt(int index, List<Trace> traces, double health) {
        List<Trace.Wave> reached = traces.stream()
                .filter(trace -> trace.waves().size() > index)
                .map(trace -> trace.waves().get(index))
                .toList();
        long lost = traces.stream()
                .filter(trace ->
                        trace.waves().size() <= index && trace.played().result().outcome() == Outcome.OVERRUN)
                .count();
        Function<ToDoubleFunction<Trace.Wave>, DoubleStream> withLost = figure -> DoubleStream.concat(
                reached.stream().mapToDouble(figure),
                DoubleStream.generate(() -> 0).limit(lost));
        return new Wave(
                index + 1,
                reached.size(),
                Statistics.within(1, withLost.apply(Trace.Wave::alive)),
                Statistics.within(Double.POSITIVE_INFINITY, withLost.apply(wave -> wave.healthLost() / health)),
                Statistics.within(Double.POSITIVE_INFINITY, reached.stream().mapToDouble(Trace.Wave::mostZombies)));
    }

    /** Returns the wave by whose end the team's wounds add up to a tenth of its health. */
    public Optional<Wave> firstToHurt() {
        double lost = 0;
        for (Wave wave : waves) {
            lost += wave.healthLost.mean();
            if (lost >= HURT) {
                return Optional.of(wave);
            }
        }
        return Optional.empty();
    }

    /** Returns the first wave that leaves half the team or less. */
    public Optional<Wave> firstToHalve() {
        return waves.stream().filter(wave -> wave.alive.mean() <= 0.5).findFirst();
    }
}
