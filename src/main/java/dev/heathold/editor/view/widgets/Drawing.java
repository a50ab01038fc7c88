package dev.heathold.editor.view.widgets;

import dev.heathold.editor.state.Value;
import java.util.function.Consumer;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;

/** A canvas that fills its place, and is drawn at most once a frame, when something that it shows has changed. */
public final class Drawing extends Region {
    private final Canvas canvas = new Canvas();
    private final Consumer<CanvasPen> draw;
    private boolean outdated = true;

    public Drawing(Consumer<CanvasPen> draw, Value<?>... triggers) {
        this.draw = draw;
        getChildren().add(canvas);
        canvas.setManaged(false);
        Value.watchAll(
                () -> {
                    outdated = true;
                    setNeedsLayout(true);
                },
                triggers);
    }

    @Override
    protected void layoutChildren() {
        if (outdated || canvas.getWidth() != getWidth() || canvas.getHeight() != getHeight()) {
            outdated = false;
            canvas.setWidth(getWidth());
            canvas.setHeight(getHeight());
            draw.accept(CanvasPen.onCleared(canvas));
        }
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }

    @Override
    protected double computePrefHeight(double width) {
        return 0;
    }
}
