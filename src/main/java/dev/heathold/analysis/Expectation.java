package dev.heathold.analysis;

import dev.heathold.analysis.review.Reviewer;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/**
 * A band that one of a level's figures must stay in. Both ends are inside it.
 *
 * @param figure which
 * @param low its lower end; negative infinity for none
 * @param high its upper end; infinity for none
 */
public record Expectation(Figure figure, double low, double high) {
    /** The figures of a {@link Review} that can be expected. Later releases may add more. */
    public enum Figure {
        WAVES("waves"),
        WIN_RATE("winRate"),
        DOMINANCE("dominance");

        private final String key;

        Figure(String key) {
            this.key = key;
        }

        /** Returns its name in a band's text. */
        public String key() {
            return key;
        }
    }

    /**
     * A band, and what was measured.
     *
     * @param expectation the band
     * @param found just what a review on the same seeds gives
     * @param timeouts among the sieges behind it
     */
    public record Verdict(Expectation expectation, Estimate found, Timeouts timeouts) {
        /** Returns whether the mean is in the band, and would be had no siege been cut short. */
        public boolean isMet() {
            return isDecided() && found.mean() >= expectation.low && found.mean() <= expectation.high;
        }

        /** Returns whether the verdict would be the same had no siege been cut short. */
        public boolean isDecided() {
            double least = found.mayBeLower() ? 0 : found.mean();
            double most = !found.mayBeHigher()
                    ? found.mean()
                    : expectation.figure == Figure.WIN_RATE
                            ? found.mean() + (double) timeouts.count() / timeouts.sieges()
                            : Double.POSITIVE_INFINITY;
            return least > expectation.high
                    || most < expectation.low
                    || (least >= expectation.low && most <= expectation.high);
        }

        /** Returns whether other seeds might well give the other verdict. */
        public boolean isClose() {
            return DoubleStream.of(expectation.low, expectation.high)
                    .anyMatch(end -> found.low() < end && end < found.high());
        }
    }

    /** Refuses a band that nothing can be in. */
    public Expectation {
        if (!(low <= high)) {
            throw new IllegalArgumentException("a band's lower end must come first, as in " + figure.key + "=8..12");
        } else if (figure == Figure.WIN_RATE && (low > 1 || (high > 1 && Double.isFinite(high)))) {
            throw new IllegalArgumentException("winRate is a share from 0 to 1, as in winRate=0.4..0.7");
        }
    }

    /**
     * Reads {@code waves=8..12}, {@code dominance=..1.2} or {@code winRate=0.5..}.
     *
     * @throws IllegalArgumentException for anything else, saying what is wrong
     */
    public static Expectation parse(String text) {
        String[] sides = text.split("=", 2);
        String key = sides[0].strip();
        Figure figure = Stream.of(Figure.values())
                .filter(known -> known.key.equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "there is no figure '" + key + "'. Use waves, winRate or dominance"));
        String band = sides.length < 2 ? "" : sides[1].strip();
        String[] ends = band.split("\\.\\.", -1);
        if (ends.length != 2 || band.equals("..") || band.contains("...")) {
            throw new IllegalArgumentException(
                    "give a band as " + figure.key + "=LOW..HIGH. Either end may be left out");
        }
        return new Expectation(
                figure, endOf(ends[0], Double.NEGATIVE_INFINITY), endOf(ends[1], Double.POSITIVE_INFINITY));
    }

    private static double endOf(String text, double open) {
        if (text.isBlank()) {
            return open;
        }
        double end = Setting.parseNumber(text.strip());
        if (!Double.isFinite(end)) {
            throw new IllegalArgumentException("'" + text.strip() + "' is no number");
        }
        return end;
    }

    /**
     * Measures only what some bands need. The other arguments are those of {@link Review#of}.
     *
     * @throws IllegalArgumentException where a review would, or for a win rate in a siege that never ends
     */
    public static List<Verdict> check(
            List<Expectation> bands, Analysis analysis, OptionalInt size, Sampling sampling, Workers workers) {
        if (analysis.scenario().get(Settings.WAVE_COUNT) == 0
                && bands.stream().anyMatch(band -> band.figure == Figure.WIN_RATE)) {
            throw new IllegalArgumentException(
                    "its siege never ends, so it has no winRate. Set simulation.waves.count");
        }
        Reviewer reviewer = new Reviewer(analysis, size, sampling, workers);
        List<Verdict> verdicts = new ArrayList<>();
        Measure held = null;
        for (Expectation band : bands) {
            if (band.figure == Figure.DOMINANCE) {
                Camps camps = reviewer.camps();
                verdicts.add(new Verdict(
                        band,
                        camps.dominance(),
                        Timeouts.of(
                                camps.ranked().stream().limit(2).map(Camp::held).toList())));
            } else {
                held = held != null ? held : reviewer.besiege(reviewer.manned()).measure();
                verdicts.add(new Verdict(
                        band,
                        band.figure == Figure.WAVES ? held.waves() : held.winRateEstimate(),
                        Timeouts.of(List.of(held))));
            }
        }
        return List.copyOf(verdicts);
    }
}
