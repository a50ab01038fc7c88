package dev.heathold.analysis;

import dev.heathold.analysis.balance.BalanceSearch;
import dev.heathold.scenario.Setting;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.stream.Stream;

/**
 * What a {@link Balance} aims at.
 *
 * @param figure which figure
 * @param value what it should come to
 */
public record Target(Figure figure, double value) {
    /** A result this near to its target, as a share of that, has hit it. */
    public static final double TOLERANCE = 0.03;

    /** The figures that can be aimed at. */
    public enum Figure {
        /** The mean waves held. */
        WAVES("waves"),
        /** The share of sieges that the team wins. */
        WIN_RATE("winRate");

        private final String key;

        Figure(String key) {
            this.key = key;
        }

        /** Returns its name, as {@code --target} takes it. */
        public String key() {
            return key;
        }
    }

    /** Refuses a value that the figure can't have. */
    public Target {
        if (figure == Figure.WAVES && !(value > 0 && value <= 1e6)) {
            throw new IllegalArgumentException("waves must be a number above 0, up to 1000000");
        } else if (figure == Figure.WIN_RATE && !(value >= 0 && value <= 1)) {
            throw new IllegalArgumentException("winRate must be a number from 0 to 1, such as 0.6");
        }
    }

    /**
     * Reads {@code waves=12} or {@code winRate=0.6}.
     *
     * @throws IllegalArgumentException for anything else
     */
    public static Target parse(String text) {
        String[] parts = text.split("=", 2);
        return Stream.of(Figure.values())
                .filter(figure -> parts.length == 2 && figure.key.equalsIgnoreCase(parts[0].strip()))
                .map(figure -> new Target(figure, Setting.parseNumber(parts[1].strip())))
                .findFirst()
                .orElseThrow(
                        () -> new IllegalArgumentException("\"" + text + "\" must be like waves=12 or winRate=0.6"));
    }

    /** Returns its figure in a measure. A win rate's interval is Wilson's, which is sound near 0 and 1 too. */
    public Estimate in(Measure measure) {
        return figure == Figure.WAVES ? measure.waves() : measure.winRateEstimate();
    }

    /** Returns whether a measure is within the {@link #TOLERANCE}. */
    public boolean isHitBy(Measure measure) {
        return Math.abs(BalanceSearch.missOf(this, measure)) <= TOLERANCE;
    }
}
