package dev.heathold.code;

import dev.heathold.analysis.Analysis;
import dev.heathold.files.FileException;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.work.Scheduler;
import dev.heathold.heat.NamedModel;
import dev.heathold.scenario.Scenario;
import dev.heathold.sim.tick.BotFaults;
import dev.heathold.tactics.Rater;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** The criteria and heat models of one Java file. Their code runs with all of the user's rights. */
public final class Plugin {
    private final Path file;
    private final List<Rater> criteria;
    private final List<NamedModel> models;

    private Plugin(Path file, CompiledSource source) {
        this.file = file;
        criteria = source.makersOf(Rater.class).stream()
                .map(maker -> guarded(() -> guard(maker.get())))
                .toList();
        models = source.makersOf(NamedModel.class).stream()
                .map(maker -> guarded(() -> guard(maker.get())))
                .toList();
        if (criteria.isEmpty() && models.isEmpty()) {
            throw new FileException(
                    file,
                    "it has no class that implements " + Rater.class.getName() + " or " + NamedModel.class.getName());
        }
    }

    /**
     * Compiles a file, and makes one of each of its outer classes that is a {@link Rater} or a {@link NamedModel}.
     *
     * @throws FileException if that fails, with the line at fault. Whatever its code throws later becomes one too
     */
    public static Plugin compile(Path file) {
        return new Plugin(file, CompiledSource.of(file));
    }

    /** Returns the file that it was compiled from. */
    public Path file() {
        return file;
    }

    /**
     * Returns an analysis that counts its criteria and lists its models, and in which safety reads the last of those.
     *
     * @throws FileException if one has a key that is taken, or a weight out of range
     */
    public Analysis applyTo(Analysis analysis) {
        Analysis wider = analysis;
        try {
            for (NamedModel model : models) {
                wider = wider.withModel(model);
            }
            for (Rater criterion : criteria) {
                wider = wider.withCriterion(criterion);
            }
        } catch (IllegalArgumentException refused) {
            throw new FileException(file, String.valueOf(refused.getMessage()).replaceFirst("\\.$", ""));
        }
        return wider;
    }

    private <T> T guarded(Supplier<T> usersCode) {
        try {
            return Objects.requireNonNull(usersCode.get(), "a method gave null");
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError thrown) {
            Scheduler.stopIfCancelled();
            throw new FileException(file, "the plugin threw " + thrown + BotFaults.placeOf(thrown));
        }
    }

    private Rater guard(Rater own) {
        String key = Objects.requireNonNull(own.key(), "key gave null");
        String question = Objects.requireNonNull(own.question(), "question gave null");
        return new GuardedRater(this, own, key, question, own.weight());
    }

    private NamedModel guard(NamedModel own) {
        String key = Objects.requireNonNull(own.key(), "key gave null");
        return new GuardedModel(this, own, key, Objects.requireNonNull(own.meaning(), "meaning gave null"));
    }

    private record GuardedRater(Plugin plugin, Rater own, String key, String question, double weight) implements Rater {
        @Override
        public Field rate(Scenario scenario, Workers workers) {
            return plugin.guarded(() -> own.rate(scenario, workers));
        }

        @Override
        public String reason(Cell cell, double rating) {
            return plugin.guarded(() -> own.reason(cell, rating));
        }
    }

    private record GuardedModel(Plugin plugin, NamedModel own, String key, String meaning) implements NamedModel {
        @Override
        public Field danger(Scenario scenario, Workers workers) {
            return plugin.guarded(() -> own.danger(scenario, workers));
        }
    }
}
