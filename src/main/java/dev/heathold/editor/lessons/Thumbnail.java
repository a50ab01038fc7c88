package dev.heathold.editor.lessons;

import dev.heathold.analysis.Analysis;
import dev.heathold.analysis.Layer;
import dev.heathold.analysis.experiment.LayerLook;
import dev.heathold.editor.map.PaneValues;
import dev.heathold.editor.map.Shading;
import dev.heathold.editor.playback.Replay;
import dev.heathold.files.importers.Examples;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Model;
import dev.heathold.scenario.Scenario;
import dev.heathold.scenario.Settings;
import java.util.List;

/** A bundled room, coloured for a small picture. */
public record Thumbnail(Scenario room, Shading shading) {
    /** Late enough for a trail to have been left, and early enough for the chase to be on. */
    private static final int TICKS_OF_CHASE = 30;

    public static Thumbnail ofExample(String name) {
        Scenario room = Examples.read(name);
        return of(room, room.get(Settings.SCORING_MODEL));
    }

    public static Thumbnail of(Lesson lesson) {
        Scenario room = lesson.room();
        if (!lesson.playsSiege()) {
            return of(room, lesson.layers().get(lesson.layers().size() - 1));
        }
        int tick = room.get(Settings.WAVE_START) + TICKS_OF_CHASE;
        return new Thumbnail(
                room,
                new Replay(room, null, Lessons.SEED, Workers.single())
                        .at(tick, List.of(), false)
                        .backdrop());
    }

    private static Thumbnail of(Scenario room, Model model) {
        PaneValues values = PaneValues.of(Analysis.of(room).danger(model, Workers.single()), Layer.Unit.HEAT);
        return new Thumbnail(
                room, new Shading(values, LayerLook.scale(Layer.Unit.HEAT, List.of(values.summary()), true)));
    }
}
