package dev.heathold.report;

import dev.heathold.format.Content;
import java.awt.image.BufferedImage;
import java.util.List;

/** A picture that is drawn already. */
public record PictureReport(BufferedImage picture) implements Report {
    public static final List<Format> FORMATS = List.of(Format.PNG);

    @Override
    public Content as(Format format) {
        if (format != Format.PNG) {
            throw Results.unsupported(format);
        }
        return Results.png(() -> picture);
    }
}
