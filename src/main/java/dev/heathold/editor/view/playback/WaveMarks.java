package dev.heathold.editor.view.playback;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.playback.Playback;
import dev.heathold.editor.view.widgets.CanvasPen;
import dev.heathold.editor.view.widgets.Drawing;
import dev.heathold.editor.view.widgets.Widgets;
import dev.heathold.render.Colours;
import dev.heathold.render.Pen;
import java.util.List;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;

/** A mark under the timeline where each wave begins, numbered where there is room. */
final class WaveMarks {
    private static final int HEIGHT = 13;

    /** The middle of the slider's thumb stays this far from each end. */
    private static final int INSET = 7;

    private static final int LABEL_ROOM = 26;
    private static final int MARK_ROOM = 3;

    private WaveMarks() {}

    static Node of(Workspace work) {
        Playback playback = work.playback;
        Drawing marks = Widgets.named(
                "wave-marks",
                new Drawing(
                        pen -> draw(
                                pen,
                                playback.waveStarts.get(),
                                playback.length.get(),
                                work.preferences.dark.get() ? 0xFFAEB7C2 : 0xFF4B5261),
                        playback.waveStarts,
                        playback.length,
                        work.preferences.dark));
        marks.setMinHeight(HEIGHT);
        marks.setMaxHeight(HEIGHT);
        marks.setTranslateY(4);
        marks.setMouseTransparent(true);
        StackPane.setAlignment(marks, Pos.BOTTOM_CENTER);
        return marks;
    }

    private static void draw(CanvasPen pen, List<Integer> starts, int length, int ink) {
        double span = pen.graphics().getCanvas().getWidth() - 2 * INSET;
        double pitch = span / Math.max(1, starts.size());
        int every = IntStream.of(1, 2, 5, 10, 20, 50, 100, 1000)
                .filter(step -> step * pitch >= LABEL_ROOM)
                .findFirst()
                .orElse(10_000);
        for (int wave = 1; wave <= starts.size() && length > 0; wave++) {
            double x = Math.floor(INSET + span * starts.get(wave - 1) / length);
            if (wave % every == 0) {
                pen.fillRect(x, 0, 1, 4, ink);
                pen.text(Integer.toString(wave), x, 8.5, 10, false, Pen.Align.CENTRE, ink);
            } else if (pitch >= MARK_ROOM) {
                pen.fillRect(x, 0, 1, 3, Colours.withOpacity(ink, 0.6));
            }
        }
    }
}
