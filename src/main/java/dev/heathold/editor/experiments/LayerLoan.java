package dev.heathold.editor.experiments;

import dev.heathold.analysis.Layer;
import dev.heathold.editor.map.MapPane;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.map.Rooms;
import dev.heathold.editor.state.Value;
import dev.heathold.render.LoopMark;
import dev.heathold.report.Section;
import java.util.List;
import java.util.Optional;

/** Shows the layer that goes with a finding in place of a pane's own, and gives that back afterwards. */
public final class LayerLoan {
    private record Loan(MapPane pane, Layer own, Layer shown) {}

    /** The loops that go with the finding that is open. */
    public final Value<List<LoopMark>> loops = new Value<>(List.of());

    private final Rooms rooms;
    private final Panes panes;
    private Optional<Loan> loan = Optional.empty();

    public LayerLoan(Rooms rooms, Panes panes) {
        this.rooms = rooms;
        this.panes = panes;
    }

    public void show(Section finding) {
        show(finding.layer);
        loops.set(finding.loops);
    }

    public void show(String key) {
        rooms.now.get().layers().find(key).ifPresent(layer -> {
            giveBack();
            MapPane pane = panes.visible().get(panes.count.get() - 1);
            loan = Optional.of(new Loan(pane, pane.layer.get(), layer));
            panes.showLayer(layer);
        });
    }

    /** Does nothing if another layer has been picked since. */
    public void giveBack() {
        loan.filter(lent -> lent.pane.layer.get().equals(lent.shown))
                .ifPresent(lent -> lent.pane.layer.set(
                        rooms.now.get().layers().find(lent.own.key()).orElse(Layer.SCORE)));
        loan = Optional.empty();
        loops.set(List.of());
    }
}
