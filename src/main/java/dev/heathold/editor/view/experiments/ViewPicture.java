package dev.heathold.editor.view.experiments;

import dev.heathold.editor.Workspace;
import dev.heathold.editor.experiments.Exports;
import dev.heathold.grid.Cell;
import dev.heathold.report.Format;
import dev.heathold.report.PictureWriter;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.Scene;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.transform.Transform;

/** The maps exactly as they are on screen, with their legends, for a file or the clipboard. */
public record ViewPicture(Workspace work, Scene scene) {
    public static final String ID = "view";

    public void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.IMAGE, take()));
        work.notice.set("Copied this view as a picture.");
    }

    public void export() {
        Image view = take();
        int width = (int) view.getWidth();
        int height = (int) view.getHeight();
        int[] pixels = new int[width * height];
        view.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage picture = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        picture.setRGB(0, 0, width, height, pixels, 0, width);
        work.exports.export(
                new Exports.Export(
                        "This view", ID, List.of(Format.PNG), (workers, format) -> PictureWriter.png(() -> picture)),
                Format.PNG);
    }

    private Image take() {
        Optional<Cell> pointer = work.toolbox.hovered.get();
        work.toolbox.hovered.set(Optional.empty());
        SnapshotParameters sharp = new SnapshotParameters();
        sharp.setTransform(Transform.scale(
                scene.getWindow().getOutputScaleX(), scene.getWindow().getOutputScaleY()));
        Image view = scene.lookup("#" + ID).snapshot(sharp, null);
        work.toolbox.hovered.set(pointer);
        return view;
    }
}
