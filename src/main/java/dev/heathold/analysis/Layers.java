package dev.heathold.analysis;

import dev.heathold.grid.Field;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.scenario.Criterion;
import dev.heathold.scenario.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An immutable list of layers, each with a key of its own. */
public final class Layers {
    /** The models, the map's own measures, the score with its criteria, survival, what sieges leave, and the zones. */
    public static final Layers BUILT_IN = builtIn();

    private final List<Layer> all;

    private Layers(List<Layer> all) {
        this.all = List.copyOf(all);
    }

    private static Layers builtIn() {
        List<Layer> layers =
                new ArrayList<>(Stream.of(Model.values()).map(Layer::of).toList());
        layers.add(Layer.of("distance", "The walk to the nearest entrance.", Layer.Unit.CELLS, Analysis::distance));
        layers.add(Layer.of(
                "neighbours", "A cell's openness: its legal moves, 0 to 8.", Layer.Unit.MOVES, (analysis, workers) -> {
                    FlatGrid grid = analysis.survey.grid();
                    return new Field(grid, index -> Integer.bitCount(grid.movesAt(index)));
                }));
        layers.add(Layer.SCORE);
        Stream.of(Criterion.values())
                .forEach(criterion -> layers.add(Layer.ofCriterion(criterion.key(), criterion.question())));
        layers.add(Layer.SURVIVAL);
        Stream.of(SiegeLayer.values()).map(SiegeLayer::layer).forEach(layers::add);
        layers.add(Layer.ZONES);
        return new Layers(layers);
    }

    /**
     * Returns a copy with one more.
     *
     * @throws IllegalArgumentException if its key is taken
     */
    public Layers with(Layer layer) {
        if (find(layer.key()).isPresent()) {
            throw new IllegalArgumentException("There is a layer \"" + layer.key() + "\" already.");
        }
        return new Layers(Stream.concat(all.stream(), Stream.of(layer)).toList());
    }

    /** Returns them in order. */
    public List<Layer> all() {
        return all;
    }

    /** Finds one by its key, in any letter case. */
    public Optional<Layer> find(String key) {
        return all.stream().filter(layer -> layer.key().equalsIgnoreCase(key)).findFirst();
    }
}
