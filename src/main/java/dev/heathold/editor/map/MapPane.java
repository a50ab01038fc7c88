package dev.heathold.editor.map;

import dev.heathold.analysis.Layer;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.render.ColourScale;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One of the maps side by side. */
public final class MapPane {
    public final Value<Layer> layer;
    public final Value<PaneSubject> subject = new Value<>(PaneSubject.NOW);
    public final Recompute<PaneValues> values;
    public final Recompute<Shading> shading;

    /** What the pane was last asked to show, so that a change elsewhere doesn't work it out again. */
    List<?> shown = List.of();

    private @Nullable PaneValues shaded;
    private @Nullable ColourScale scale;

    MapPane(Layer first, Jobs jobs) {
        layer = new Value<>(first);
        values = new Recompute<>(jobs);
        shading = new Recompute<>(jobs);
    }

    void shade(PaneValues numbers, ColourScale colours) {
        if (!numbers.equals(shaded) || !colours.equals(scale)) {
            shaded = numbers;
            scale = colours;
            shading.request(() -> new Shading(numbers, colours));
        }
    }

    /** Shows colours that came ready made. */
    void show(Shading ready) {
        if (!shown.isEmpty()) {
            clear();
        }
        shading.result.set(Optional.of(ready));
    }

    void clear() {
        shown = List.of();
        shaded = null;
        values.clear();
        shading.clear();
    }
}
