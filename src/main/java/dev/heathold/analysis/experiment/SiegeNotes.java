package dev.heathold.analysis.experiment;

import dev.heathold.analysis.Sampling;
import dev.heathold.analysis.Timeouts;
import dev.heathold.files.json.Json;
import dev.heathold.render.Figures;
import dev.heathold.report.Result;
import dev.heathold.report.Words;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.Measure;
import java.util.ArrayList;
import java.util.List;

/** What every result of sieges says of them. */
public final class SiegeNotes {
    /** A sample that shows a map's shape, and gives a correlation to about 0.03. */
    private static final int SUGGESTED_SAMPLE = 1000;

    private SiegeNotes() {}

    /** As in "about 2,000 sieges: up to about 8 s". */
    public static String cost(long sieges, double seconds) {
        return "about " + Figures.count(sieges, "siege") + ": up to about " + Figures.duration(seconds);
    }

    /** Returns a sample of cells that takes a tenth of these sieges, or less. */
    public static int suggestedSample(long sieges, Sampling sampling) {
        return (int) Math.min(SUGGESTED_SAMPLE, Math.max(1, sieges / sampling.runs() / 10));
    }

    /** Counts the sieges that were cut short, and warns of any. */
    public static Result cutShort(Result result, Timeouts timeouts) {
        result.warnings.addAll(warnings(timeouts));
        return result.put("timeouts", timeouts.count()).put("neverOverrun", timeouts.neverOverrun());
    }

    public static List<String> warnings(Timeouts timeouts) {
        long limited = timeouts.count() - timeouts.neverOverrun();
        String of = " of " + Figures.count(timeouts.sieges(), "siege");
        List<String> warnings = new ArrayList<>();
        if (limited > 0) {
            warnings.add(
                    limited + of
                            + " timed out, so a figure that includes them is only a bound. To play to the end, set simulation.maxTicks to 0.");
        }
        if (timeouts.neverOverrun() > 0) {
            warnings.add(
                    "In " + timeouts.neverOverrun() + of
                            + " the team was never overrun, and showed no sign of it, so a figure that includes them is only a bound.");
        }
        return warnings;
    }

    /** Returns what sieges that were cut short, if any were, make of a figure that rests on them. */
    public static Estimate.Bound boundOf(Timeouts timeouts, Estimate.Bound ifCutShort) {
        return timeouts.count() > 0 ? ifCutShort : Estimate.Bound.EXACT;
    }

    public static Json.Members seeds(Sampling sampling) {
        return Json.object().with("seed", sampling.seed()).with("runs", sampling.runs());
    }

    /** As {@link #seeds}, with those on which a search's result was measured. */
    public static Json.Members freshSeeds(Sampling sampling, int freshRuns) {
        return seeds(sampling).with("freshSeed", sampling.freshSeed()).with("freshRuns", freshRuns);
    }

    /** Likewise, for a result that was measured on the sampling's own seeds. */
    public static Json.Members measuredOn(Sampling sampling, Measure held) {
        return seeds(sampling).with("freshSeed", sampling.seed()).with("freshRuns", held.runs());
    }

    /** Returns how a team did, in large type. */
    public static Result.KeyFigure figure(Measure held, Scenario room, String team, String before) {
        return new Result.KeyFigure(
                inBrief(held),
                "waves held"
                        + (room.get(Settings.WAVE_COUNT) > 0
                                ? ", " + Words.bound(held.waves()) + Figures.percent(held.winRate()) + " won"
                                : ""),
                "by " + team,
                before,
                false);
    }

    /** As in "12.4", or "≥ 12.4". */
    public static String inBrief(Measure held) {
        return (held.timeouts() > 0 ? "≥ " : "") + Figures.fixed(held.waves().mean(), 1);
    }

    /** Says how long the rest of a job will take, by how long a share of it did. */
    public static String timeLeft(long nanosSoFar, double shareDone) {
        return "The rest takes about " + Figures.duration(Math.max(1, nanosSoFar / 1e9 * (1 - shareDone) / shareDone))
                + ".";
    }
}
