package dev.heathold.analysis.playtest;

import dev.heathold.analysis.Playtest;
import dev.heathold.analysis.trial.Spearman;
import dev.heathold.grid.Cell;
import dev.heathold.sim.Estimate;
import dev.heathold.sim.runs.Statistics;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.ToDoubleFunction;

/** The statistics behind a {@link Playtest}. */
public final class Agreement {
    /** A place is a cell with those this near to it. Listed ones don't overlap. */
    private static final double RADIUS = 2.5;

    private static final int MAX_PLACES = 5;

    /** Many places are looked at, so one must be this many standard errors out. */
    private static final double UNLIKELY = 3;

    private Agreement() {}

    /** Returns Spearman's correlation with Fieller's interval, or NaN if there are too few cells or one side is all alike. */
    public static Estimate correlation(double[] first, double[] second) {
        double rho = first.length < 4 ? Double.NaN : Spearman.of(first, second);
        double z = 0.5 * StrictMath.log((1 + rho) / (1 - rho));
        double margin = Statistics.Z * Math.sqrt(1.06 / (first.length - 3));
        return new Estimate(rho, StrictMath.tanh(z - margin), StrictMath.tanh(z + margin));
    }

    /** Returns about what the sieges would score against a log of their own lives, with as many on each cell. */
    public static double ceiling(List<Playtest.Spot> spots, Map<Cell, double[]> lifetimes) {
        double[] logged = new double[spots.size()];
        double[] rest = new double[logged.length];
        for (int index = 0; index < logged.length; index++) {
            double[] runs =
                    Objects.requireNonNull(lifetimes.get(spots.get(index).at()));
            int count = (int) Math.min(spots.get(index).lives(), runs.length / 2);

            logged[index] = Statistics.mean(Arrays.copyOf(runs, count));
            rest[index] = Statistics.mean(Arrays.copyOfRange(runs, count, runs.length));
        }
        return correlation(logged, rest).mean();
    }

    /** Returns the places whose lives differ most from the sieges, and by more than luck. */
    public static List<Playtest.Spot> differences(List<Playtest.Spot> spots, Map<Cell, double[]> logged) {
        double noise = Math.sqrt(Statistics.mean(spots.stream()
                .flatMapToDouble(spot -> Arrays.stream(logged.get(spot.at())).map(ticks -> ticks - spot.sieges()))
                .map(gap -> gap * gap)
                .toArray()));
        ToDoubleFunction<Playtest.Spot> surprise =
                place -> Math.abs(place.game() - place.sieges()) * Math.sqrt((double) place.lives()) / noise;
        List<Playtest.Spot> places = new ArrayList<>();
        spots.stream()
                .map(spot -> pooled(spot.at(), spots))
                .filter(place -> surprise.applyAsDouble(place) > UNLIKELY)
                .sorted(Comparator.comparingDouble(surprise).reversed())
                .forEachOrdered(place -> {
                    if (places.size() < MAX_PLACES
                            && places.stream()
                                    .allMatch(
                                            other -> other.at().squaredDistanceTo(place.at()) > 4 * RADIUS * RADIUS)) {
                        places.add(place);
                    }
                });
        return places;
    }

    private static Playtest.Spot pooled(Cell centre, List<Playtest.Spot> spots) {
        long lives = 0;
        double game = 0;
        double sieges = 0;
        for (Playtest.Spot spot : spots) {
            if (spot.at().squaredDistanceTo(centre) <= RADIUS * RADIUS) {
                lives += spot.lives();
                game += spot.lives() * spot.game();
                sieges += spot.lives() * spot.sieges();
            }
        }
        return new Playtest.Spot(centre, lives, game / lives, sieges / lives);
    }
}
