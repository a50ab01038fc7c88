package dev.heathold.editor.model;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.Summary;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Field;
import dev.heathold.render.ColourScale;
import dev.heathold.scenario.Model;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The panes, what each shows, and the colour scale that those of one unit share. */
public final class Comparison {
    public final Value<Integer> count = new Value<>(2);
    public final Value<Boolean> logHeat = new Value<>(true);
    public final Value<Boolean> sharedScale = new Value<>(true);
    public final Value<Boolean> numbers = new Value<>(true);
    public final Value<Boolean> arrows = new Value<>(false);
    public final Value<Boolean> markers = new Value<>(true);
    public final List<MapPane> panes;

    private final Rooms rooms;

    private final Value<Optional<Moment>> siege = Value.empty();

    /** One layer of one room. Survival is never worked out here: it is whatever was measured. */
    private record Term(Analysis analysis, Layer layer, Optional<Field> measured) {
        Field field() {
            return layer.equals(Layer.SURVIVAL)
                    ? measured.orElseGet(() -> Field.derive(analysis.scenario().grid(), index -> Double.NaN))
                    : layer.in(analysis);
        }
    }

    Comparison(Rooms rooms, Jobs jobs) {
        this.rooms = rooms;
        panes = Stream.of(Layer.of(Model.OPENNESS), Layer.of(Model.CONSERVED), Layer.SCORE)
                .map(layer -> new MapPane(layer, jobs))
                .toList();
        for (MapPane pane : panes) {
            pane.layer.onChange(this::recompute);
            pane.subject.onChange(this::recompute);
            pane.sheet.result.onChange(this::shade);
        }
        rooms.before.onChange(this::followPin);
        Value.watchAll(this::recompute, rooms.now, rooms.before, rooms.survival, siege, count);
        Value.watchAll(this::shade, logHeat, sharedScale, count);
    }

    public List<MapPane> visible() {
        return panes.subList(0, count.get());
    }

    /** Returns what a pane can show at the moment. */
    public List<Subject> subjectsOf(MapPane pane) {
        return Arrays.stream(Subject.values())
                .filter(subject -> switch (subject) {
                    case NOW -> true;
                    case SIEGE -> siege.get().isPresent();
                    case BEFORE, CHANGE -> rooms.before.get().isPresent();
                    case DIFFERENCE -> panes.indexOf(pane) == 2;
                })
                .toList();
    }

    /** Returns the analysis of the room whose walls a pane shows. */
    public Analysis analysisOf(MapPane pane) {
        return pane.subject.get() == Subject.BEFORE ? rooms.before.get().orElse(rooms.now.get()) : rooms.now.get();
    }

    public boolean showsDifference() {
        return count.get() == 3 && panes.get(2).subject.get() == Subject.DIFFERENCE;
    }

    public void toggleDifference() {
        boolean wanted = !showsDifference();
        panes.get(2).subject.set(wanted ? Subject.DIFFERENCE : Subject.NOW);
        count.set(wanted ? 3 : 2);
    }

    void clear() {
        panes.forEach(MapPane::clear);
        recompute();
    }

    /** Makes sure that some pane shows a layer of the present room. */
    void showLayer(Layer layer) {
        if (visible().stream().noneMatch(pane -> pane.layer.get().equals(layer) && pane.subject.get() == Subject.NOW)) {
            MapPane last = panes.get(count.get() - 1);
            last.subject.set(Subject.NOW);
            last.layer.set(layer);
        }
    }

    /** Returns whether a pane shows survival that hasn't been measured for its room as that now is. */
    public boolean needsMeasuring(MapPane pane) {
        return termsOf(pane).stream().anyMatch(this::isUnmeasured);
    }

    boolean lacksSurvivalOf(Analysis room) {
        return visible().stream()
                .flatMap(pane -> termsOf(pane).stream())
                .anyMatch(term -> term.analysis.equals(room) && isUnmeasured(term));
    }

    private boolean isUnmeasured(Term term) {
        return term.layer.equals(Layer.SURVIVAL)
                && rooms.survivalOf(term.analysis).isEmpty();
    }

    /** Gives a siege the first pane that shows the present room, and gives that back when the siege is closed. */
    void followSiege(Optional<Moment> moment) {
        boolean begins = siege.get().isEmpty() && moment.isPresent();
        siege.set(moment);
        if (begins) {
            visible().stream()
                    .filter(pane -> pane.subject.get() == Subject.NOW)
                    .findFirst()
                    .orElse(panes.get(0))
                    .subject
                    .set(Subject.SIEGE);
        }
        dropLostSubjects();
    }

    private void dropLostSubjects() {
        panes.stream()
                .filter(pane -> !subjectsOf(pane).contains(pane.subject.get()))
                .forEach(pane -> pane.subject.set(Subject.NOW));
    }

    /** Puts a newly pinned room beside the present one, on the same layer. */
    private void followPin() {
        if (rooms.before.get().isEmpty()) {
            dropLostSubjects();
        } else if (visible().stream().noneMatch(pane -> pane.subject.get() == Subject.BEFORE)) {
            panes.get(0).layer.set(panes.get(Math.min(1, count.get() - 1)).layer.get());
            panes.get(1).layer.set(panes.get(0).layer.get());
            panes.get(0).subject.set(Subject.BEFORE);
            count.set(Math.max(2, count.get()));
        }
    }

    private void recompute() {
        for (MapPane pane : visible()) {
            List<Term> terms = termsOf(pane);
            if (terms.isEmpty()) {
                siege.get().ifPresent(moment -> pane.show(moment.backdrop()));
            } else if (!terms.equals(pane.shown)) {
                pane.shown = terms;
                Term first = terms.get(0);
                pane.sheet.request(() -> terms.size() == 1
                        ? Sheet.of(first.field(), first.layer.unit())
                        : Sheet.difference(first.field(), terms.get(1).field()));
            }
        }
    }

    /** Returns the one layer that a pane shows, or the two of which it shows the difference. A siege is none. */
    private List<Term> termsOf(MapPane pane) {
        return switch (pane.subject.get()) {
            case NOW, BEFORE -> List.of(termOf(pane));
            case SIEGE -> List.of();
            case CHANGE -> List.of(termOf(pane), termOf(rooms.before.get().orElse(rooms.now.get()), pane.layer.get()));
            case DIFFERENCE -> List.of(termOf(panes.get(0)), termOf(panes.get(1)));
        };
    }

    private Term termOf(MapPane pane) {
        return termOf(analysisOf(pane), pane.layer.get());
    }

    private Term termOf(Analysis room, Layer layer) {
        return new Term(room, layer, layer.equals(Layer.SURVIVAL) ? rooms.nearestSurvival(room) : Optional.empty());
    }

    private void shade() {
        for (MapPane pane : visible()) {
            pane.sheet.result.get().ifPresent(sheet -> pane.shade(sheet, scaleOf(sheet)));
        }
    }

    private ColourScale scaleOf(Sheet sheet) {
        if (sheet.unit().isEmpty()) {
            return ColourScale.difference(sheet.summary());
        }
        List<Summary> alike = visible().stream()
                .flatMap(pane -> pane.sheet.result.get().stream())
                .filter(other -> sharedScale.get() ? other.unit().equals(sheet.unit()) : other.equals(sheet))
                .map(Sheet::summary)
                .toList();
        return ColourScale.covering(sheet.unit().get(), alike, logHeat.get());
    }
}
