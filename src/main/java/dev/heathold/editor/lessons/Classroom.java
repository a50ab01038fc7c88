package dev.heathold.editor.lessons;

import dev.heathold.analysis.Layer;
import dev.heathold.editor.document.EditedRoom;
import dev.heathold.editor.files.Opening;
import dev.heathold.editor.map.PaneSubject;
import dev.heathold.editor.map.Panes;
import dev.heathold.editor.playback.Playback;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.Recompute;
import dev.heathold.editor.state.Value;
import dev.heathold.scenario.Chase;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The lesson that is open. It sets the panes and the player for itself, and puts them back when it closes. */
public final class Classroom {
    public final Value<Optional<Lesson>> lesson = Value.empty();

    /** The place of the option that is being tried. */
    public final Value<Integer> option = new Value<>(0);

    public final Recompute<String> finding;

    private final EditedRoom edited;
    private final Opening opening;
    private final Panes panes;
    private final Playback playback;
    private final Value<Integer> seed;
    private final List<Runnable> puttingBack = new ArrayList<>();

    public Classroom(
            EditedRoom edited, Opening opening, Panes panes, Playback playback, Value<Integer> seed, Jobs jobs) {
        this.edited = edited;
        this.opening = opening;
        this.panes = panes;
        this.playback = playback;
        this.seed = seed;
        finding = new Recompute<>(jobs);
        edited.onReplace(this::close);
        Value.watchAll(this::measure, edited.status, lesson);
    }

    public void open(Lesson chosen) {
        if (!opening.startUntitled(chosen.room())) {
            return;
        }
        borrow(panes.markers, chosen.room().openings().hasStages());
        borrow(panes.plain, false);
        borrow(panes.names, false);
        borrow(panes.tracks, chosen.room().get(Settings.CHASE) == Chase.HEAT);
        borrow(panes.count, Math.max(1, chosen.layers().size()));
        borrow(seed, Lessons.SEED);
        if (chosen.playsSiege()) {
            borrow(playback.speed, chosen.speed());
        }
        for (int i = 0; i < panes.count.get(); i++) {
            panes.all.get(i).subject.set(PaneSubject.NOW);
        }
        for (int i = 0; i < chosen.layers().size(); i++) {
            borrow(panes.all.get(i).layer, Layer.of(chosen.layers().get(i)));
        }
        option.set(0);
        lesson.set(Optional.of(chosen));
        playFromTheStart(chosen);
    }

    /** Tries an option. That is no work of a person's, so it leaves nothing to save. */
    public void choose(int index) {
        lesson.get().ifPresent(open -> {
            boolean untouched = !edited.status.get().modified() && !opening.hasFile();
            Lesson.Option tried = open.options().get(index);
            playback.stop();
            Scenario changed = tried.change().apply(edited.committed());
            if (changed.wave() != edited.wave.get()) {
                edited.wave.set(changed.wave());
                option.set(index);
            } else if (untouched) {
                edited.swap(changed);
                option.set(index);
            } else if (edited.apply("try " + tried.label().toLowerCase(Locale.ROOT), tried.change())) {
                option.set(index);
            }
            playFromTheStart(open);
        });
    }

    /** Returns the lesson after the open one, if there is one. */
    public Optional<Lesson> next() {
        return lesson.get()
                .flatMap(open -> Lessons.ALL.stream()
                        .skip(Lessons.ALL.indexOf(open) + 1L)
                        .findFirst());
    }

    /** Leaves its room in the editor, as any other. */
    public void close() {
        if (lesson.get().isPresent()) {
            playback.stop();
            lesson.set(Optional.empty());
            puttingBack.forEach(Runnable::run);
            puttingBack.clear();
        }
    }

    private <T> void borrow(Value<T> value, T wanted) {
        T own = value.get();
        puttingBack.add(() -> value.set(own));
        value.set(wanted);
    }

    private void playFromTheStart(Lesson open) {
        if (open.playsSiege()) {
            playback.playOrPause();
        }
    }

    private void measure() {
        Scenario room = edited.committed();
        finding.clear();
        lesson.get()
                .filter(open -> !room.openEntrances().isEmpty()
                        && !(open.playsSiege() && room.defenders().isEmpty()))
                .ifPresent(open -> finding.request(() -> open.finding().apply(room)));
    }
}
