package dev.heathold.analysis;

import dev.heathold.grid.Field;
import java.util.Optional;
import java.util.stream.Stream;

/** The layers that {@link SiegeMaps} has. Each costs a batch of sieges. */
public enum SiegeLayer {
    TRAFFIC("traffic", "How many zombies cross a cell in a siege.", Layer.Unit.CROSSINGS),
    JAMS("jams", "How long zombies are held up on a cell in a siege.", Layer.Unit.WAITING),
    KILLS("kills", "How many zombies die on a cell in a siege.", Layer.Unit.KILLS),
    DAMAGE("damage", "The health that defenders lose on a cell in a siege.", Layer.Unit.HEALTH);

    private final String key;
    private final String meaning;
    private final Layer.Unit unit;

    SiegeLayer(String key, String meaning, Layer.Unit unit) {
        this.key = key;
        this.meaning = meaning;
        this.unit = unit;
    }

    /** Returns the one that a layer is, if any. */
    public static Optional<SiegeLayer> of(Layer layer) {
        return Stream.of(values()).filter(own -> own.key.equals(layer.key())).findFirst();
    }

    /** Returns it as a layer, which plays {@link Sampling#DEFAULT}. */
    public Layer layer() {
        return Layer.of(
                key, meaning, unit, (analysis, workers) -> in(SiegeMaps.of(analysis, Sampling.DEFAULT, workers)));
    }

    /** Picks it out of some maps. */
    public Field in(SiegeMaps maps) {
        return switch (this) {
            case TRAFFIC -> maps.traffic();
            case JAMS -> maps.jams();
            case KILLS -> maps.kills();
            case DAMAGE -> maps.damage();
        };
    }
}
