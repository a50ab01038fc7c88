package dev.heathold.tactics.scoring;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.heat.HeatModel;
import dev.heathold.heat.NamedModel;
import dev.heathold.tactics.Rater;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a user brings to the score.
 *
 * @param danger the model that safety reads, in place of the scenario's
 * @param models those that are listed beside the built-in ones
 */
public record OwnScoring(Optional<HeatModel> danger, List<NamedModel> models, List<Rater> raters) {
    public static final OwnScoring NONE = new OwnScoring(Optional.empty(), List.of(), List.of());

    public OwnScoring withDanger(HeatModel model) {
        return new OwnScoring(Optional.of(model), models, raters);
    }

    public OwnScoring withBuiltInDanger() {
        return new OwnScoring(Optional.empty(), models, raters);
    }

    public OwnScoring with(NamedModel model) {
        return new OwnScoring(
                Optional.of(model),
                Stream.concat(models.stream(), Stream.of(model)).toList(),
                raters);
    }

    public OwnScoring with(Rater rater) {
        if (!(rater.weight() >= 0 && rater.weight() <= 1e6)) {
            throw new IllegalArgumentException(
                    "The weight of " + rater.key() + " must be from 0 to 1000000, not " + rater.weight() + ".");
        }
        return new OwnScoring(
                danger, models, Stream.concat(raters.stream(), Stream.of(rater)).toList());
    }

    /** Returns each model that may be asked for a map. */
    List<HeatModel> allModels() {
        return Stream.concat(models.stream(), danger.stream()).distinct().toList();
    }

    /** Refuses a field that would leave the ranking out of order. */
    static Field checked(Field field, String what, double most, FlatGrid grid, Candidates candidates) {
        if (!field.grid().equals(grid.source())) {
            throw new RefusedField(what + " is of another grid than the scenario's.");
        }
        for (int index = candidates.next(0); index >= 0; index = candidates.next(index + 1)) {
            double value = field.at(index);
            if (!(value >= 0 && value <= most)) {
                throw new RefusedField(what + " has " + value + " at " + grid.cellAt(index)
                        + ". Each cell that can be held needs a number from 0 " + (most == 1 ? "to 1." : "up."));
            }
        }
        return field;
    }

    /** The fault is in the user's own code, and not in Heathold. */
    public static final class RefusedField extends IllegalArgumentException {
        RefusedField(String message) {
            super(message);
        }
    }
}
