package dev.heathold.analysis;

import dev.heathold.analysis.balance.VariedKeys;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Setting;
import dev.heathold.scenario.Settings;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A key, and the values that a {@link Sweep} gives it in turn.
 *
 * @param key any that {@link dev.heathold.scenario.Scenario#with(String, String)} takes, or {@value #TACTIC}, or {@value #SIZE} for the team's
 * @param values as a person types them
 */
public record Variation(String key, List<String> values) {
    /** The key of the team's size. */
    public static final String SIZE = "size";

    /** Short for {@code simulation.tactic}. */
    public static final String TACTIC = "tactic";

    private static final Pattern RANGE = Pattern.compile("(.*?)\\.\\.([^:]*)(?::(.*))?");

    /** A range with no step gets about this many. */
    private static final int USUAL_STEPS = 10;

    /** Drops repeated values, and refuses a variation with none. */
    public Variation {
        values = values.stream().map(String::strip).distinct().toList();
        if (values.isEmpty() || values.contains("")) {
            throw new IllegalArgumentException(
                    key + " lacks a value. Give some, as in " + key + "=1,2,3 or " + key + "=1..9:2");
        }
    }

    /**
     * Reads {@code KEY=A,B,C} or {@code KEY=LO..HI:STEP}. A list may hold ranges, and a range with no step gets a round one.
     *
     * @throws IllegalArgumentException if it is neither
     */
    public static Variation parse(String text) {
        int sign = text.lastIndexOf('=');
        if (sign < 1) {
            throw new IllegalArgumentException(
                    "\"" + text + "\" must be KEY=A,B,C or KEY=LO..HI:STEP, such as simulation.zombie.health=1..5");
        }
        String key = text.substring(0, sign).strip();
        List<String> values = new ArrayList<>();
        for (String item : text.substring(sign + 1).split(",", -1)) {
            Matcher range = RANGE.matcher(item);
            values.addAll(range.matches() ? steps(key, range) : List.of(item));
            checkCount(key, BigDecimal.valueOf(values.size()));
        }
        return new Variation(key, values);
    }

    private static List<String> steps(String key, Matcher range) {
        BigDecimal low = number(key, range.group(1));
        BigDecimal high = number(key, range.group(2));
        if (low.compareTo(high) > 0) {
            throw new IllegalArgumentException(
                    key + "'s range runs backwards. Write " + VariedKeys.plain(high) + ".." + VariedKeys.plain(low));
        }
        BigDecimal span = high.subtract(low);
        boolean hasStep = range.group(3) != null;
        BigDecimal step =
                hasStep ? number(key, range.group(3)) : roundStep(span.doubleValue(), VariedKeys.isWhole(key));
        if (step.signum() <= 0) {
            throw new IllegalArgumentException(key + "'s step must be above 0, not " + VariedKeys.plain(step));
        }
        BigDecimal count = span.divideToIntegralValue(step).add(BigDecimal.ONE);
        checkCount(key, count);
        Stream<BigDecimal> steps = Stream.iterate(low, step::add).limit(count.longValue());
        return (hasStep ? steps : Stream.concat(steps, Stream.of(high)))
                .map(VariedKeys::plain)
                .toList();
    }

    private static void checkCount(String key, BigDecimal count) {
        if (count.doubleValue() > Sweep.MAX_POINTS) {
            throw new IllegalArgumentException(
                    key + " has more values than the limit of " + Sweep.MAX_POINTS + " points. Take larger steps");
        }
    }

    private static BigDecimal roundStep(double span, boolean whole) {
        double rough = Math.max(span / USUAL_STEPS, whole || span == 0 ? 1 : Double.MIN_NORMAL);
        BigDecimal power = BigDecimal.ONE.scaleByPowerOfTen((int) Math.floor(StrictMath.log10(rough)));
        return Stream.of(1, 2, 5)
                .map(digit -> power.multiply(BigDecimal.valueOf(digit)))
                .filter(step -> step.doubleValue() >= rough * 0.999)
                .findFirst()
                .orElse(power.scaleByPowerOfTen(1));
    }

    private static BigDecimal number(String key, String text) {
        double number = Setting.parseNumber(text.strip());
        if (!Double.isFinite(number)) {
            throw new IllegalArgumentException(
                    key + "'s range must be of numbers, as in 1..9:2, and \"" + text + "\" is none");
        }
        return number == 0 ? BigDecimal.ZERO : new BigDecimal(text.strip());
    }

    /** Returns whether all its values are numbers. */
    public boolean isNumeric() {
        return values.stream().allMatch(value -> Double.isFinite(Setting.parseNumber(value)));
    }

    /** Returns whether it varies the team's size. */
    public boolean isOfSize() {
        return VariedKeys.isSize(key);
    }

    /** Returns why its key changes nothing in a room, if that is so. */
    public Optional<String> uselessIn(Scenario room) {
        return !room.groups().isEmpty()
                        && (key.equals(Settings.WAVE_FIRST.key()) || key.equals(Settings.WAVE_GROWTH.key()))
                ? Optional.of("the rules' wave groups replace " + key
                        + ", so it changes nothing. Vary a group's own, as in simulation.waves.groups.0.count")
                : Optional.empty();
    }
}
