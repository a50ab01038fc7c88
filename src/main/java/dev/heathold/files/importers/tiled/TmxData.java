package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Packs the tiles of an XML layer or chunk as its text goes by, since that text may not fit in memory. */
final class TmxData {
    private static final long MAX_GID = 0xFFFF_FFFFL;

    private final boolean isBase64;
    private final int line;
    private final PackedInts numbers = new PackedInts();
    private final StringBuilder pending = new StringBuilder();

    /** The CSV number being read, or -1 between numbers. */
    private long gid = -1;

    TmxData(String encoding, int line) {
        if (!List.of("", "csv", "base64").contains(encoding)) {
            throw new FileException(
                    line, "unknown encoding " + SafeText.quoted(encoding) + ". Save the layer as CSV or base64");
        }
        this.isBase64 = encoding.equals("base64");
        this.line = line;
    }

    void addText(char[] text, int start, int length) {
        for (int i = start; i < start + length; i++) {
            char next = text[i];
            if (!isBase64) {
                addCsv(next);
            } else if (next > ' ' && pending.append(next).length() == 4096) {
                decodePending();
            }
        }
    }

    /** Adds a tile of the oldest encoding, which has an element for each. */
    void addTile(@Nullable String number) {
        (number == null || number.isBlank() ? "0" : number).chars().forEach(next -> addCsv((char) next));
        addCsv(',');
    }

    private void addCsv(char next) {
        if (next >= '0' && next <= '9') {
            gid = Math.max(gid, 0) * 10 + next - '0';
        } else if (next != ',' && next > ' ') {
            throw new FileException(line, "a layer's tiles must be whole numbers from 0, but they hold '" + next + "'");
        } else if (gid >= 0) {
            numbers.add((int) gid);
            gid = -1;
        }
        if (gid > MAX_GID) {
            throw new FileException(line, "a layer holds a tile number above " + MAX_GID + ". Is a comma missing?");
        }
    }

    private void decodePending() {
        try {
            for (byte next : Base64.getDecoder().decode(pending.toString())) {
                numbers.add(next & 0xFF);
            }
        } catch (IllegalArgumentException broken) {
            throw new FileException(line, "a layer's tiles aren't valid base64. Save the map again in Tiled");
        }
        pending.setLength(0);
    }

    Json finish() {
        addCsv(',');
        decodePending();
        return new Json.Packed(numbers, isBase64, line);
    }
}
