package dev.heathold.files.importers.picture;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Importer;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.JsonOutline;
import dev.heathold.grid.Grid;
import dev.heathold.grid.Rect;
import dev.heathold.grid.kernel.SizeLimit;
import dev.heathold.scenario.Source;
import java.awt.Rectangle;
import java.io.IOException;
import java.util.List;

/** Reads a floor plan, by its colours. */
public final class PngImporter implements Importer {
    /** The most of a picture that is unpacked at once. */
    private static final int STRIP_BYTES = 64 << 20;

    /** So many single pixels side by side are a row of defenders. More are one blot. */
    private static final int MAX_DEFENDERS_ABREAST = 3;

    @Override
    public String format() {
        return "PNG floor plan";
    }

    @Override
    public List<ImportOption> options() {
        return List.of(ImportOption.SCALE, ImportOption.CELL_SIZE);
    }

    @Override
    public boolean recognises(InputFile file, JsonOutline json) {
        return file.startsWith(0x89, 'P', 'N', 'G');
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        int scale = options.cellSize().orElse(options.scale());
        if (options.scale() > 1 && options.scale() != scale) {
            throw new FileException(0, "in a picture the scale is the cell-size. Give one of them");
        }
        PngFile.Header header = PngFile.header(file);
        check(header, scale);
        Rect cells = new Rect(0, 0, (int) cells(header.width(), scale), (int) cells(header.height(), scale));
        log.show(new PngScenery(file.path(), header, scale, cells));
        Sketch sketch = new Sketch(cells.width(), cells.height(), new Source("png", 0, 0, scale, scale), log);
        ColourKey key = new ColourKey(options, log);
        int stripRows = Math.max(1, STRIP_BYTES / header.pixelBytes() / header.width());
        for (int row = 0; row < header.height(); row += stripRows) {
            int top = row;
            PngFile.visit(
                    file,
                    new Rectangle(0, top, header.width(), Math.min(stripRows, header.height() - top)),
                    1,
                    (x, y, colour, darkness) ->
                            sketch.mark(x / scale, (top + y) / scale, key.use(colour, darkness > 0.5)));
        }
        key.report(scale);
        if (scale > 1) {
            log.lead(
                    RemarkKind.SEALED_IN,
                    ImportLog.remedy(
                            options.cellSize().isPresent() ? ImportOption.CELL_SIZE : ImportOption.SCALE,
                            "for cells that fit the narrow ways",
                            Integer.toString(scale / 2)));
        }
        sketch.thinDefenders(scale == 1 ? MAX_DEFENDERS_ABREAST : 1);
        return sketch;
    }

    private static void check(PngFile.Header header, int scale) {
        int width = header.width();
        int height = header.height();
        String picture = "the picture is " + width + " × " + height + " pixels";
        if ((double) width * height * header.pixelBytes() > InputFile.MAX_BYTES) {
            throw new FileException(0, picture + ", and unpacks past the limit of 256 MB. Shrink it");
        }
        int least = scale;
        while (cells(Math.max(width, height), least) > Grid.MAX_SIDE
                || cells(width, least) * cells(height, least) > Grid.MAX_CELLS) {
            least++;
        }
        if (least > scale) {
            String problem = picture + ", " + SizeLimit.PAST_THE_LIMIT;
            throw least > ImportOptions.MAX_SCALE
                    ? new FileException(0, problem)
                    : ImportLog.refusal(
                            0,
                            problem,
                            ImportLog.remedy(ImportOption.SCALE, "to make it fit", Integer.toString(least)));
        }
    }

    private static long cells(long pixels, int scale) {
        return (pixels + scale - 1) / scale;
    }
}
