package dev.heathold.report;

import dev.heathold.grid.Cell;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.WavePlan;
import dev.heathold.scenario.words.Units;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.List;
import java.util.stream.Collectors;

/** The phrases in which every figure from sieges is given. A figure that is only a bound says so wherever it stands. */
public final class Words {
    private Words() {}

    /** As in "at least ", or nothing for a measurement. */
    public static String bound(Estimate estimate) {
        return bound(estimate.bound());
    }

    public static String bound(Estimate.Bound bound) {
        return switch (bound) {
            case EXACT -> "";
            case AT_LEAST -> "at least ";
            case AT_MOST -> "at most ";
            case UNKNOWN -> "perhaps ";
        };
    }

    /** As in "44.1 ± 0.3", which is its 95% interval. One that is cut off at one end gives its longer side. */
    public static String figure(Estimate estimate, int decimals) {
        return figure(estimate, decimals, false);
    }

    /** As in "+1.2 ± 0.3". */
    public static String gain(Estimate estimate, int decimals) {
        return figure(estimate, decimals, true);
    }

    /** As in "42 ± 3%". */
    public static String share(Estimate estimate) {
        Estimate percent = scaled(estimate, 100, 0);
        // An interval that is wide and lopsided reads better by its ends.
        return percent.high() - percent.mean() > Math.max(percent.mean(), 25)
                        || percent.mean() - percent.low() > Math.max(100 - percent.mean(), 25)
                ? bound(estimate) + Figures.fixed(percent.mean(), 0) + "% (" + Figures.fixed(percent.low(), 0) + " to "
                        + Figures.fixed(percent.high(), 0) + ")"
                : figure(percent, 0) + "%";
    }

    /** As in "+4.2%", for a gain as a share of what was held before. */
    public static String percent(Estimate gain, double before) {
        return before > 0 ? bound(gain) + Figures.signed(100 * gain.mean() / before, 1) + "%" : "-";
    }

    public static Estimate scaled(Estimate estimate, double factor, double offset) {
        return new Estimate(
                factor * estimate.mean() + offset,
                factor * estimate.low() + offset,
                factor * estimate.high() + offset,
                estimate.bound());
    }

    /** A margin that would round to 0 gets another decimal. */
    private static String figure(Estimate estimate, int decimals, boolean signed) {
        double margin = Math.max(estimate.high() - estimate.mean(), estimate.mean() - estimate.low());
        int shown = margin >= 1e-9 && margin * StrictMath.pow(10, decimals) < 0.5 ? decimals + 1 : decimals;
        return bound(estimate)
                + (signed ? Figures.signed(estimate.mean(), shown) : Figures.fixed(estimate.mean(), shown))
                + (margin >= 1e-9 ? " ± " + Figures.fixed(Math.max(margin, StrictMath.pow(10, -shown)), shown) : "");
    }

    /** As in "11.42 waves", with no interval. */
    public static String waves(Measure held) {
        return bound(held.waves()) + Figures.fixed(held.waves().mean(), 2) + " waves";
    }

    /** As in "11.42 waves (95% interval 11.02 to 11.81), 685.2 ticks". */
    public static String held(Measure held, Scenario room) {
        return waves(held) + interval(held.waves(), 2) + ", "
                + Units.of(room).timeInWords(held.ticks().mean());
    }

    /** As in " (95% interval 11.02 to 11.81)", or nothing where all runs were alike. */
    public static String interval(Estimate estimate, int decimals) {
        return estimate.high() - estimate.low() > 1e-9
                ? " (95% interval " + Figures.fixed(estimate.low(), decimals) + " to "
                        + Figures.fixed(estimate.high(), decimals) + ")"
                : "";
    }

    /** As in "+0.20 ± 0.31 waves (which could be chance)". */
    public static String judged(Estimate gain) {
        return gain(gain, 2) + " waves"
                + (gain.low() < gain.high() && (gain.isSurelyAbove(0) || gain.isSurelyBelow(0))
                        ? ""
                        : gain.bound() == Estimate.Bound.EXACT
                                ? " (which could be chance)"
                                : " (which the sieges that were cut short leave open)");
    }

    /** Searches play on past the last wave, which a person who set one should hear. */
    public static String inEndlessSiege(Scenario room) {
        return room.get(Settings.WAVE_COUNT) > 0 && WavePlan.of(room).lastWave().isEmpty()
                ? " of an endless siege"
                : "";
    }

    public static String cells(List<Cell> cells) {
        return cells.stream().map(Cell::toString).collect(Collectors.joining(", "));
    }

    /** Returns a sentence in which no line can break at a ±, or within a cell's place. */
    public static String unbroken(String sentence) {
        return sentence.replace(" ± ", "\u00A0±\u00A0").replaceAll("(\\(\\d+,) ", "$1\u00A0");
    }

    /** Names a result after its room, and after its stage where the level has several. */
    public static String title(Scenario scenario, String subject) {
        String staged = subject + (scenario.openings().hasStages() ? ", wave " + scenario.wave() : "");
        return scenario.name().isBlank() ? staged : scenario.name() + ": " + staged;
    }
}
