package dev.heathold.editor.map;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Layers;
import dev.heathold.analysis.SiegeLayer;
import dev.heathold.analysis.Zones;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Field;
import dev.heathold.grid.Workers;
import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.Summary;
import dev.heathold.render.ColourScale;
import dev.heathold.scenario.Model;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The panes, what each shows, and the colour scale that those of one unit share. */
public final class Panes {
    private static final List<Layer> FIRST_LAYERS =
            List.of(Layer.of(Model.CONSERVED), Layer.of(Model.OPENNESS), Layer.SCORE);

    public final Value<Integer> count = new Value<>(2);
    public final Value<Boolean> logHeat = new Value<>(true);
    public final Value<Boolean> sharedScale = new Value<>(true);
    public final Value<Boolean> numbers = new Value<>(true);
    public final Value<Boolean> arrows = new Value<>(false);
    public final Value<Boolean> markers = new Value<>(true);
    public final Value<Boolean> names = new Value<>(true);
    public final Value<Boolean> tracks = new Value<>(false);

    /** Whether the maps show the floor plan alone, with no layer and no ranks. */
    public final Value<Boolean> plain = new Value<>(false);

    public final List<MapPane> all;

    private final Rooms rooms;

    private final Value<Optional<SiegeMoment>> siege = Value.empty();

    private Optional<Layout> beforePin = Optional.empty();

    /** What pinning a room changes. */
    private record Layout(int count, Layer first, Layer second) {}

    /** One layer of one room. Survival is never worked out here: it is whatever was measured. */
    private record RoomLayer(
            Analysis analysis, Layer layer, Optional<Field> measured, Optional<TeamChoice.Meant> team) {
        Field field(Workers workers) {
            return layer.equals(Layer.SURVIVAL) || measured.isPresent()
                    ? measured.orElseGet(
                            () -> new Field(FlatGrid.of(analysis.scenario().grid()), index -> Double.NaN))
                    : layer.in(
                            team.flatMap(meant -> meant.in(analysis, workers)).orElse(analysis), workers);
        }

        PaneValues values(Workers workers) {
            return layer.equals(Layer.ZONES)
                    ? PaneValues.of(Zones.of(analysis.scenario()))
                    : PaneValues.of(field(workers), layer.unitIn(analysis.scenario()))
                            .scaledPast(analysis.scenario().entrances());
        }
    }

    public Panes(Rooms rooms, Jobs jobs) {
        this.rooms = rooms;
        all = FIRST_LAYERS.stream().map(layer -> new MapPane(layer, jobs)).toList();
        for (MapPane pane : all) {
            pane.layer.onChange(this::recompute);
            pane.subject.onChange(this::recompute);
            pane.values.result.onChange(this::shade);
        }
        rooms.before.onChange(this::followPin);
        rooms.now.map(Analysis::scoringModel).watch(key -> showScoringModel());
        rooms.now.onChange(this::keepThePresentInSight);
        rooms.logged.onChange(this::followLog);
        count.onChange(this::followCount);
        Value.watchAll(
                this::recompute,
                rooms.now,
                rooms.before,
                rooms.survival,
                rooms.logged,
                siege,
                count,
                rooms.team.size,
                rooms.team.effort);
        Value.watchAll(this::shade, logHeat, sharedScale, count);
    }

    public List<MapPane> visible() {
        return all.subList(0, count.get());
    }

    /** Returns what a pane can show at the moment. */
    public List<PaneSubject> subjectsOf(MapPane pane) {
        return Arrays.stream(PaneSubject.values())
                .filter(subject -> switch (subject) {
                    case NOW -> true;
                    case SIEGE -> siege.get().isPresent();
                    case BEFORE -> rooms.before.get().isPresent();
                    case DIFFERENCE -> all.indexOf(pane) == 2;
                })
                .toList();
    }

    /** Returns what to call a subject. With a room pinned beside the present one, their difference is what a change did. */
    public String nameOf(PaneSubject subject) {
        return subject == PaneSubject.DIFFERENCE
                        && all.get(0).subject.get() == PaneSubject.BEFORE
                        && all.get(1).subject.get() == PaneSubject.NOW
                ? "now − before"
                : subject.label();
    }

    /** Returns the analysis of the room whose walls a pane shows. */
    public Analysis analysisOf(MapPane pane) {
        return pane.subject.get() == PaneSubject.BEFORE ? rooms.before.get().orElse(rooms.now.get()) : rooms.now.get();
    }

    /** Puts a layer on show in a pane, whatever hid the last one. */
    public void choose(MapPane pane, Layer layer) {
        plain.set(false);
        if (pane.subject.get() == PaneSubject.SIEGE || pane.subject.get() == PaneSubject.DIFFERENCE) {
            pane.subject.set(PaneSubject.NOW);
        }
        pane.layer.set(layer);
    }

    public boolean showsDifference() {
        return count.get() == 3 && all.get(2).subject.get() == PaneSubject.DIFFERENCE;
    }

    public void toggleDifference() {
        boolean wanted = !showsDifference();
        all.get(2).subject.set(wanted ? PaneSubject.DIFFERENCE : PaneSubject.NOW);
        count.set(wanted ? 3 : 2);
    }

    public void clear() {
        all.forEach(MapPane::clear);
        showScoringModel();
        recompute();
    }

    /** Returns whether a pane shows the danger map that the ranking reads. */
    public boolean showsScoringModel() {
        return visible().stream()
                .anyMatch(pane -> pane.layer.get().key().equals(rooms.now.get().scoringModel()));
    }

    /** The first danger map is the ranking's. The one that it displaces goes where that was. */
    private void showScoringModel() {
        Layer old = all.get(0).layer.get();
        rooms.now.get().models().stream()
                .filter(model -> model.key().equals(rooms.now.get().scoringModel())
                        && rooms.now.get().models().contains(old)
                        && rooms.before.get().isEmpty())
                .forEach(model -> {
                    all.stream().filter(pane -> pane.layer.get().equals(model)).forEach(pane -> pane.layer.set(old));
                    all.get(0).layer.set(model);
                });
    }

    /** An edit that no pane shows would be made blind. */
    private void keepThePresentInSight() {
        if (visible().stream()
                .allMatch(pane ->
                        pane.subject.get() == PaneSubject.BEFORE || pane.subject.get() == PaneSubject.DIFFERENCE)) {
            all.get(Math.min(1, count.get() - 1)).subject.set(PaneSubject.NOW);
        }
    }

    /** Puts a playtest's first two maps side by side, and takes them away when they are gone. */
    private void followLog() {
        List<Layer> layers = List.copyOf(rooms.logged.get().keySet());
        for (int index = 0; index < all.size(); index++) {
            MapPane pane = all.get(index);
            if (index < layers.size()) {
                plain.set(false);
                count.set(Math.max(2, count.get()));
                pane.subject.set(PaneSubject.NOW);
                pane.layer.set(layers.get(index));
            } else if (rooms.now.get().layers().find(pane.layer.get().key()).isEmpty()) {
                pane.layer.set(FIRST_LAYERS.get(index));
            }
        }
    }

    /** A lone pane shows the present room, and the pinned one comes back with the second. */
    private void followCount() {
        keepThePresentInSight();
        if (count.get() > 1
                && rooms.before.get().isPresent()
                && visible().stream()
                        .noneMatch(pane ->
                                pane.subject.get() == PaneSubject.BEFORE || pane.subject.get() == PaneSubject.SIEGE)) {
            all.get(0).subject.set(PaneSubject.BEFORE);
        }
    }

    /** Makes sure that some pane shows a layer of the present room. */
    public void showLayer(Layer layer) {
        if (visible().stream()
                .noneMatch(pane -> pane.layer.get().equals(layer) && pane.subject.get() == PaneSubject.NOW)) {
            MapPane last = all.get(count.get() - 1);
            last.subject.set(PaneSubject.NOW);
            last.layer.set(layer);
        }
    }

    /** Returns whether a pane shows survival that hasn't been measured for its room as that now is. */
    public boolean needsMeasuring(MapPane pane) {
        return layersOf(pane).stream().anyMatch(this::isUnmeasured);
    }

    public boolean lacksSurvivalOf(Analysis room) {
        return visible().stream()
                .flatMap(pane -> layersOf(pane).stream())
                .anyMatch(shown -> shown.analysis.equals(room) && isUnmeasured(shown));
    }

    private boolean isUnmeasured(RoomLayer shown) {
        return shown.layer.equals(Layer.SURVIVAL)
                && rooms.survivalOf(shown.analysis).isEmpty();
    }

    /** Gives a siege the first pane that shows the present room, and gives that back when the siege is closed. */
    public void followSiege(Optional<SiegeMoment> moment) {
        boolean begins = siege.get().isEmpty() && moment.isPresent();
        siege.set(moment);
        if (begins) {
            visible().stream()
                    .filter(pane -> pane.subject.get() == PaneSubject.NOW)
                    .findFirst()
                    .orElse(all.get(0))
                    .subject
                    .set(PaneSubject.SIEGE);
        }
        dropLostSubjects();
    }

    private void dropLostSubjects() {
        all.stream()
                .filter(pane -> !subjectsOf(pane).contains(pane.subject.get()))
                .forEach(pane -> pane.subject.set(PaneSubject.NOW));
    }

    /** Puts a newly pinned room beside the present one, on the same layer, and the panes back as they were when it is unpinned. */
    private void followPin() {
        if (rooms.before.get().isEmpty()) {
            dropLostSubjects();
            beforePin.ifPresent(layout -> {
                Layers known = rooms.now.get().layers();
                all.get(0).layer.set(known.find(layout.first.key()).orElse(Layer.SCORE));
                all.get(1).layer.set(known.find(layout.second.key()).orElse(Layer.SCORE));
                count.set(layout.count);
            });
            beforePin = Optional.empty();
        } else if (beforePin.isEmpty()) {
            beforePin = Optional.of(new Layout(
                    count.get(), all.get(0).layer.get(), all.get(1).layer.get()));

            all.get(1).layer.set(all.get(0).layer.get());
            all.get(0).subject.set(PaneSubject.BEFORE);
            count.set(Math.max(2, count.get()));
        }
    }

    private void recompute() {
        for (MapPane pane : visible()) {
            List<RoomLayer> layers = layersOf(pane);
            if (layers.isEmpty()) {
                siege.get().ifPresent(moment -> pane.show(moment.backdrop()));
            } else if (!layers.equals(pane.shown)) {
                pane.shown = layers;
                RoomLayer first = layers.get(0);
                pane.values.request(() -> layers.size() == 1
                        ? first.values(rooms.workers)
                        : PaneValues.difference(
                                first.field(rooms.workers), layers.get(1).field(rooms.workers)));
            }
        }
    }

    /** Returns the one layer that a pane shows, or the two of which it shows the difference. A siege is none. */
    private List<RoomLayer> layersOf(MapPane pane) {
        return switch (pane.subject.get()) {
            case NOW, BEFORE -> List.of(layerOf(pane));
            case SIEGE -> List.of();
            case DIFFERENCE -> List.of(layerOf(all.get(1)), layerOf(all.get(0)));
        };
    }

    private RoomLayer layerOf(MapPane pane) {
        Analysis room = analysisOf(pane);
        Layer layer = pane.layer.get();
        return new RoomLayer(
                room,
                layer,
                layer.equals(Layer.SURVIVAL)
                        ? rooms.nearestSurvival(room)
                        : Optional.ofNullable(rooms.logged.get().get(layer)),
                SiegeLayer.of(layer).map(ofSieges -> rooms.team.meant()));
    }

    private void shade() {
        for (MapPane pane : visible()) {
            pane.values.result.get().ifPresent(values -> pane.shade(values, scaleOf(values)));
        }
    }

    private ColourScale scaleOf(PaneValues values) {
        if (values.unit().isEmpty()) {
            return ColourScale.difference(values.summary());
        }
        List<Summary> alike = visible().stream()
                .flatMap(pane -> pane.values.result.get().stream())
                .filter(other -> sharedScale.get() ? other.unit().equals(values.unit()) : other.equals(values))
                .map(PaneValues::summary)
                .toList();
        return LayerLook.scale(values.unit().get(), alike, logHeat.get());
    }
}
