package dev.heathold.report;

import dev.heathold.analysis.PairedSieges;
import dev.heathold.analysis.SiegeSummary;
import dev.heathold.analysis.Timeouts;
import dev.heathold.bots.BotException;
import dev.heathold.render.Figures;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.scenario.Units;
import dev.heathold.scenario.WavePlan;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.Optional;
import java.util.stream.Collectors;

/** The phrases in which every result of sieges is given, in a report or in the editor. */
public final class SiegeWords {
    private SiegeWords() {}

    /** As in "11.42 waves (95% interval 11.02 to 11.81), 685.2 ticks". */
    public static String held(Measure measure, Scenario room) {
        return waves(measure.waves(), measure.runs()) + ", "
                + Units.of(room).timeInWords(measure.ticks().mean())
                + (measure.timeouts() > 0 ? ", with " + Figures.count(measure.timeouts(), "time-out") : "");
    }

    public static String waves(Estimate waves, int runs) {
        return Figures.fixed(waves.mean(), 2) + " waves" + interval(waves, runs);
    }

    /** As in "+1.20 waves (95% interval 0.95 to 1.44)". */
    public static String gain(PairedSieges pair) {
        return Figures.signed(pair.waves().mean(), 2) + " waves" + interval(pair.waves(), pair.runs())
                + (pair.isDecided() ? "" : ", which could be chance");
    }

    private static String interval(Estimate waves, int runs) {
        return runs > 1
                ? " (95% interval " + Figures.fixed(waves.low(), 2) + " to " + Figures.fixed(waves.high(), 2) + ")"
                : "";
    }

    public static String outcomes(SiegeSummary summary) {
        return summary.outcomes().stream()
                .map(count -> count.runs() + " " + count.what().key())
                .collect(Collectors.joining(", "));
    }

    /** Returns a sentence but for its capital and its full stop, if any siege timed out. */
    public static Optional<String> warning(Timeouts timeouts, Scenario room) {
        return timeouts.count() == 0
                ? Optional.empty()
                : Optional.of(timeouts.count() + " of " + Figures.count(timeouts.sieges(), "siege") + " timed out at "
                        + Figures.count(room.get(Settings.MAX_TICKS), "tick")
                        + ", so the real figures are higher than these. Raise simulation.maxTicks");
    }

    /** Searches play on past the last wave, which a person who set one should hear. */
    public static String inEndlessSiege(Scenario room) {
        return room.get(Settings.WAVE_COUNT) > 0 && WavePlan.of(room).lastWave().isEmpty()
                ? " of an endless siege"
                : "";
    }

    /** Returns what went wrong with a bot, as a sentence but for its capital. */
    public static String failure(BotException failure) {
        String message = String.valueOf(failure.getMessage());
        return message.endsWith("?") || message.endsWith(".") ? message : message + ".";
    }
}
