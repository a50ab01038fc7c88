package dev.heathold.files.importers.text;

import dev.heathold.files.FileException;
import dev.heathold.files.ImportOption;
import dev.heathold.files.ImportOptions;
import dev.heathold.files.RemarkKind;
import dev.heathold.files.importers.ForeignFiles;
import dev.heathold.files.importers.ImportLog;
import dev.heathold.files.importers.Importer;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.io.InputFile;
import dev.heathold.files.json.JsonOutline;
import dev.heathold.files.json.JsonReader;
import java.io.IOException;
import java.util.List;

/** Reads a map drawn in a text editor or in a spreadsheet. */
public final class TextImporter implements Importer {
    /** Enough to tell a map's separator and width by. */
    private static final int FIRST_LINES = 3;

    @Override
    public String format() {
        return "text or CSV map";
    }

    @Override
    public List<ImportOption> options() {
        return List.of(ImportOption.LEVEL);
    }

    @Override
    public boolean recognises(InputFile file, JsonOutline json) {
        return !JsonReader.recognises(file);
    }

    @Override
    public Sketch read(InputFile file, ImportOptions options, ImportLog log) throws IOException {
        refuseOtherFiles(file);
        Section section = belowHeader(file, Section.choose(file, options.level(), log), log);
        Separator separator = Separator.of(file, section);
        Symbols symbols = new Symbols();
        CroppedRows map =
                CroppedRows.around(new RowReader(separator, symbols, log).read(file, section), separator, log);
        return UsualSymbols.paint(
                map,
                symbols,
                separator.isNone() ? "character" : "value",
                separator.isNone() ? "text" : "csv",
                options,
                log);
    }

    /** Leaves out a line that gives the map's size, and whatever follows the rows that it counts. */
    private static Section belowHeader(InputFile file, Section section, ImportLog log) throws IOException {
        for (SizeHeader header : SizeHeader.candidates(file, section)) {
            Section below = section.from(header.line() + 1);
            Separator separator = Separator.of(file, below.upTo(Math.min(below.last(), header.line() + FIRST_LINES)));
            List<Row> rows = RowReader.outline(file, below, separator);
            if (rows.isEmpty()) {
                continue;
            }
            int width = rows.get(0).length();
            int height = header.heightFor(width).orElse(0);
            boolean endsThere = height > 0
                    && (rows.size() == height
                            || (rows.size() > height
                                    && header.numbers().size() > 1
                                    && (rows.get(height).length() != width
                                            || rows.get(height).line()
                                                    > rows.get(height - 1).line() + 1)));
            if (endsThere) {
                log.note(RemarkKind.TAKEN, header.line(), "this gives the map's size: " + header);
                if (rows.size() == height) {
                    return below;
                }
                log.note(
                        RemarkKind.UNUSED,
                        rows.get(height).line(),
                        "the map's " + height + " rows are over, so this line and the rest are left out");
                return below.upTo(rows.get(height - 1).line());
            } else if (header.isNoRow(width, separator)) {
                throw new FileException(
                        header.line(),
                        "this reads as a size of " + header + ", but the rows below it are " + width + " × "
                                + rows.size() + ". Correct the line, or remove it");
            }
        }
        return section;
    }

    private static void refuseOtherFiles(InputFile file) {
        if (file.opening().matches("(?s).*\"map\"\\s*:.*")) {
            throw new FileException(
                    0, "this looks like a scenario, but doesn't start with {. Add it, or remove what comes first");
        } else if (file.opening().chars().anyMatch(next -> next < '\t')) {
            throw ForeignFiles.unknown("");
        }
    }
}
