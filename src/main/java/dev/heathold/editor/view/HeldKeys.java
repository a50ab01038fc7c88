package dev.heathold.editor.view;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.state.Value;
import dev.heathold.grid.Direction;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Spinner;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** The keys that count for as long as they are down: Space to pan, and the arrows to steer. */
final class HeldKeys {
    private static final List<KeyCode> ARROWS = List.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.UP, KeyCode.DOWN);

    final Value<Boolean> space = new Value<>(false);

    private final Workspace work;
    private final Set<KeyCode> arrows = EnumSet.noneOf(KeyCode.class);

    HeldKeys(Workspace work) {
        this.work = work;
    }

    void handle(KeyEvent event) {
        boolean typing = event.getTarget() instanceof TextInputControl || event.getTarget() instanceof Spinner;
        boolean pressed = event.getEventType() == KeyEvent.KEY_PRESSED && !typing;
        if (event.getCode() == KeyCode.SPACE) {
            // On a control that Tab has come to, Space presses it.
            boolean presses = event.getTarget() instanceof Labeled || event.getTarget() instanceof ComboBox;
            space.set(pressed
                    && !presses
                    && (space.get() || work.toolbox.hovered.get().isPresent()));
            if (space.get()) {
                event.consume();
            }
        } else if (ARROWS.contains(event.getCode())) {
            boolean steers = pressed && work.playback.steering.get();
            if (steers ? arrows.add(event.getCode()) : arrows.remove(event.getCode())) {
                steer(steers);
            }
            if (steers) {
                event.consume();
            }
        }
    }

    /** Lets go of everything, since a window without the focus hears of no release. */
    void release() {
        space.set(false);
        if (!arrows.isEmpty()) {
            arrows.clear();
            steer(false);
        }
    }

    private void steer(boolean pressed) {
        int dx = Boolean.compare(arrows.contains(KeyCode.RIGHT), arrows.contains(KeyCode.LEFT));
        int dy = Boolean.compare(arrows.contains(KeyCode.DOWN), arrows.contains(KeyCode.UP));
        work.playback.steer(
                Arrays.stream(Direction.values())
                        .filter(way -> way.dx() == dx && way.dy() == dy)
                        .findFirst(),
                pressed);
    }
}
