package dev.heathold.analysis;

import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A number for each cell that can be drawn or exported. {@link Layers} lists them. */
public final class Layer {
    /** What a layer's numbers are. Layers of one unit can share a colour scale. Later releases may add more. */
    public enum Unit {
        HEAT("heat"),
        CELLS("cells walked"),
        MOVES("legal moves"),
        RATING("0 to 1, higher is better"),
        TICKS("ticks held"),
        WAVES("waves held"),
        CROSSINGS("zombies a siege"),
        WAITING("ticks held up in a siege"),
        KILLS("kills a siege"),
        HEALTH("health lost in a siege"),
        DEATHS("deaths"),
        ZONE("zone");

        private final String label;

        Unit(String label) {
            this.label = label;
        }

        /** Returns its name on a legend. */
        public String label() {
            return label;
        }
    }

    /** The weighted mean of the criteria. */
    public static final Layer SCORE = of(
            "score",
            "How good a cell is to hold: the weighted mean of the criteria.",
            Unit.RATING,
            (analysis, workers) -> analysis.scores(workers).field());

    /** A {@link Survival} map. It costs a batch of sieges a cell, so ask a person before working it out. */
    public static final Layer SURVIVAL = new Layer(
            "survival",
            "How long a lone defender really holds a cell, on average.",
            Survival::unitFor,
            (analysis, workers) ->
                    Survival.of(analysis, Sampling.DEFAULT, workers).field());

    /** The number of each cell's {@link Zone}. */
    public static final Layer ZONES = of(
            "zones",
            "The map cut into rooms, passages and wings at its chokepoints.",
            Unit.ZONE,
            (analysis, workers) -> Zones.of(analysis.scenario()).field());

    private final String key;
    private final String meaning;
    private final Function<Scenario, Unit> unit;
    private final BiFunction<Analysis, Workers, Field> work;

    private Layer(
            String key, String meaning, Function<Scenario, Unit> unit, BiFunction<Analysis, Workers, Field> work) {
        this.key = key;
        this.meaning = meaning;
        this.unit = unit;
        this.work = work;
    }

    /** Makes a layer. Two with one key are equal. */
    public static Layer of(String key, String meaning, Unit unit, BiFunction<Analysis, Workers, Field> work) {
        return new Layer(key, meaning, room -> unit, work);
    }

    /** Returns the danger map of a built-in model. */
    public static Layer of(Model model) {
        return of(model.key(), model.meaning(), Unit.HEAT, (analysis, workers) -> analysis.danger(model, workers));
    }

    static Layer ofCriterion(String key, String question) {
        return of(
                key,
                question,
                Unit.RATING,
                (analysis, workers) -> analysis.scores(workers).ratings(key));
    }

    /** Returns its name, as {@code --layer} takes it. */
    public String key() {
        return key;
    }

    /** Returns what it shows, in a sentence. */
    public String meaning() {
        return meaning;
    }

    /** Returns what its numbers are in a room. */
    public Unit unitIn(Scenario scenario) {
        return unit.apply(scenario);
    }

    /** Works it out for a room. */
    public Field in(Analysis analysis, Workers workers) {
        return work.apply(analysis, workers);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Layer layer && key.equals(layer.key);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return key;
    }
}
