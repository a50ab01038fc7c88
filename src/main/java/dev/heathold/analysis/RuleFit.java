package dev.heathold.analysis;

import dev.heathold.analysis.playtest.LoggedLives;
import dev.heathold.analysis.playtest.RuleSearch;
import dev.heathold.files.PlayLog;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.util.List;

/**
 * A few of the rules' numbers, tuned so that sieges last as long as a game's logged lives. It is judged on a third of the lives, which
 * the tuning never saw.
 *
 * @param factors what each of the {@link #TUNED} settings is multiplied by, for every kind and role alike
 * @param before how the rules did as they were
 * @param after how they do with those factors
 * @param isBetter whether the error fell by more than luck. If not, {@link #applyTo} changes nothing
 * @param judgedOn how many lives it was judged on
 */
public record RuleFit(List<Double> factors, Miss before, Miss after, boolean isBetter, int judgedOn) {
    /** The numbers that stand for what no setting says: how a zombie really moves, and how well a player really shoots. */
    public static final List<Setting<Double>> TUNED =
            List.of(Settings.ZOMBIE_SPEED, Settings.ZOMBIE_BITE, Settings.DEFENDER_ACCURACY, Settings.DEFENDER_RANGE);

    /**
     * How far sieges are from some lives.
     *
     * @param ratio how many times as long they last, in all
     * @param error the root of the mean squared gap between a life and its cell's sieges, in ticks
     */
    public record Miss(double ratio, double error) {}

    /** Copies the list. */
    public RuleFit {
        factors = List.copyOf(factors);
    }

    /**
     * Tunes a room's rules to a log.
     *
     * @throws IllegalArgumentException if the log has too few lives
     */
    public static RuleFit of(Analysis analysis, PlayLog log, Sampling sampling, Workers workers) {
        return new RuleSearch(analysis, LoggedLives.of(log, analysis.scenario()), sampling, workers).run();
    }

    /** Returns a room with the tuned numbers, if they are better. */
    public Scenario applyTo(Scenario room) {
        return isBetter ? RuleSearch.scaled(room, factors) : room;
    }
}
