package dev.heathold.tactics;

import dev.heathold.grid.Field;
import dev.heathold.grid.FlatFields;
import dev.heathold.grid.FlatGrid;
import dev.heathold.grid.Internal;
import dev.heathold.heat.HeatModel;
import dev.heathold.scenario.Criterion;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a user brings to the score.
 *
 * @param danger the model that safety reads, in place of the scenario's
 */
@Internal
public record OwnScoring(Optional<HeatModel> danger, List<Rater> raters) {
    public static final OwnScoring NONE = new OwnScoring(Optional.empty(), List.of());

    public OwnScoring withDanger(HeatModel model) {
        return new OwnScoring(Optional.of(model), raters);
    }

    public OwnScoring with(Rater rater) {
        Stream<String> taken = Stream.concat(
                Stream.of(Criterion.values()).map(Criterion::key),
                raters.stream().map(Rater::key));
        if (!rater.key().matches("[A-Za-z]\\w{0,39}")) {
            throw new IllegalArgumentException(
                    "A criterion's key must be one word of letters and digits, not \"" + rater.key() + "\".");
        } else if (taken.anyMatch(rater.key()::equalsIgnoreCase)) {
            throw new IllegalArgumentException("There is a criterion \"" + rater.key() + "\" already.");
        } else if (!(rater.weight() >= 0 && rater.weight() <= 1e6)) {
            throw new IllegalArgumentException(
                    "The weight of " + rater.key() + " must be from 0 to 1000000, not " + rater.weight() + ".");
        }
        return new OwnScoring(
                danger, Stream.concat(raters.stream(), Stream.of(rater)).toList());
    }

    /** Refuses a field that would leave the ranking out of order. */
    static Field checked(Field field, String what, double most, FlatGrid grid, Candidates candidates) {
        if (!field.grid().equals(grid.source())) {
            throw new IllegalArgumentException(what + " is of another grid than the scenario's.");
        }
        for (int index = candidates.next(0); index >= 0; index = candidates.next(index + 1)) {
            double value = FlatFields.at(field, index);
            if (!(value >= 0 && value <= most)) {
                throw new IllegalArgumentException(what + " has " + value + " at " + grid.cellAt(index)
                        + ". Each cell that can be held needs a number from 0 " + (most == 1 ? "to 1." : "up."));
            }
        }
        return field;
    }
}
