package dev.heathold.analysis;

import dev.heathold.grid.Field;
import dev.heathold.grid.Grid;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A number for each cell that can be drawn or exported. */
public final class Layer {
    /** What a layer's numbers are. Layers of one unit can share a colour scale. */
    public enum Unit {
        HEAT("heat"),
        CELLS("cells walked"),
        MOVES("legal moves"),
        RATING("0 to 1, higher is better"),
        TICKS("ticks held");

        private final String label;

        Unit(String label) {
            this.label = label;
        }

        public String label() {
            return label;
        }
    }

    public static final Layer SCORE = new Layer(
            "score",
            "How good a cell is to hold: the weighted mean of the criteria.",
            Unit.RATING,
            analysis -> analysis.scores().field());

    /** Costs a batch of sieges a cell, so a front end asks before it works this one out. */
    public static final Layer SURVIVAL = new Layer(
            "survival",
            "The mean ticks that a lone defender really holds a cell.",
            Unit.TICKS,
            analysis -> Survival.of(analysis, Sampling.DEFAULT).field());

    private static final List<Layer> ALL = declareAll();

    private final String key;
    private final String meaning;
    private final Unit unit;
    private final Function<Analysis, Field> work;

    private Layer(String key, String meaning, Unit unit, Function<Analysis, Field> work) {
        this.key = key;
        this.meaning = meaning;
        this.unit = unit;
        this.work = work;
    }

    private static List<Layer> declareAll() {
        List<Layer> layers = new ArrayList<>();
        for (Model model : Model.values()) {
            layers.add(new Layer(model.key(), model.meaning(), Unit.HEAT, analysis -> analysis.danger(model)));
        }
        layers.add(new Layer("distance", "The walk to the nearest entrance.", Unit.CELLS, Analysis::distance));
        layers.add(new Layer("neighbours", "A cell's openness: its legal moves, 0 to 8.", Unit.MOVES, Layer::openness));
        layers.add(SCORE);
        for (Criterion criterion : Criterion.values()) {
            layers.add(new Layer(
                    criterion.key(),
                    criterion.question(),
                    Unit.RATING,
                    analysis -> analysis.scores().field(criterion)));
        }
        layers.add(SURVIVAL);
        return List.copyOf(layers);
    }

    private static Field openness(Analysis analysis) {
        Grid grid = analysis.scenario().grid();
        return Field.derive(grid, index -> Integer.bitCount(grid.movesAt(index)));
    }

    public static List<Layer> all() {
        return ALL;
    }

    public static Optional<Layer> find(String key) {
        return ALL.stream().filter(layer -> layer.key.equalsIgnoreCase(key)).findFirst();
    }

    public static Layer of(Model model) {
        return find(model.key()).orElseThrow();
    }

    public String key() {
        return key;
    }

    public String meaning() {
        return meaning;
    }

    public Unit unit() {
        return unit;
    }

    public Field in(Analysis analysis) {
        return work.apply(analysis);
    }

    @Override
    public String toString() {
        return key;
    }
}
