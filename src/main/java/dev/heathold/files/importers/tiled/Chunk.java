package dev.heathold.files.importers.tiled;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Sketch;
import dev.heathold.files.importers.level.TileLayer;
import dev.heathold.files.io.PackedInts;
import dev.heathold.files.io.SafeText;
import dev.heathold.files.json.Json;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/** A rectangle of tiles, still packed. A layer of a finite map is one chunk. */
record Chunk(long x, long y, int width, int height, Json.Packed data, String compression) {

    /** The zstd library takes no wider window than 8 MB, which a frame's header spells so. */
    private static final int WIDEST_WINDOW = 13 << 3;

    private static final int WINDOW_BYTES = 8 << 20;

    static Chunk of(Json.Members holder, long x, long y, String compression) {
        int width = holder.require("width", "a tile layer").asWhole("width");
        int height = holder.require("height", "a tile layer").asWhole("height");
        Sketch.checkSize(width, height, holder.line());
        Json data = holder.require("data", "a tile layer");
        if (!(data instanceof Json.Packed packed)) {
            throw data.mustBe("a layer's data", "a list of tile numbers, or base64");
        } else if (!List.of("", "gzip", "zlib", "zstd").contains(compression)) {
            throw holder.fault("unknown compression " + SafeText.quoted(compression) + ". Use gzip, zlib or zstd");
        }
        return new Chunk(x, y, width, height, packed, compression);
    }

    /** Returns the bytes that unpacking it takes. */
    long unpackedBytes() {
        return compression.isEmpty() ? 0 : 4L * width * height;
    }

    /** Visits each tile that isn't empty. */
    void visit(TileLayer.Visitor visitor) {
        if (!data.isBytes()) {
            if (data.numbers().size() != (long) width * height) {
                throw wrongCount(Long.toString(data.numbers().size()));
            }
            PackedInts.Cursor cursor = data.numbers().cursor();
            for (int i = 0; i < width * height; i++) {
                visit(visitor, i % width, i / width, cursor.next());
            }
            return;
        }
        try (InputStream in = unpacked()) {
            for (int row = 0; row < height; row++) {
                ByteBuffer gids = ByteBuffer.wrap(take(in, 4 * width)).order(ByteOrder.LITTLE_ENDIAN);
                if (gids.remaining() < 4 * width) {
                    throw wrongCount(Integer.toString(row * width + gids.remaining() / 4));
                }
                for (int column = 0; column < width; column++) {
                    visit(visitor, column, row, gids.getInt());
                }
            }
            if (take(in, 1).length > 0) {
                throw wrongCount("more than " + width * height);
            }
        } catch (IOException broken) {
            throw data.fault("a layer's " + compression + " data is damaged"
                    + (compression.equals("zstd") && unpackedBytes() > WINDOW_BYTES
                            ? ", or needs a window past the limit of 8 MB. Save the map with zlib"
                            : ". Save the map again in Tiled"));
        }
    }

    private void visit(TileLayer.Visitor visitor, int column, int row, int flaggedGid) {
        if ((flaggedGid & Tilesets.GID_BITS) != 0) {
            visitor.visit(x + column, y + row, Integer.toUnsignedLong(flaggedGid));
        }
    }

    private InputStream unpacked() throws IOException {
        InputStream packed = data.numbers().cursor();
        return switch (compression) {
            case "gzip" -> new GZIPInputStream(packed);
            case "zlib" -> new InflaterInputStream(packed);
            case "zstd" -> new ZstdInputStream(withNarrowWindow(packed));
            default -> packed;
        };
    }

    /** A writer that streams declares a wide window however little it packs. No more than the layer's size is used. */
    private static InputStream withNarrowWindow(InputStream frame) throws IOException {
        byte[] header = frame.readNBytes(6);
        boolean hasWindow = header.length == 6 && (header[4] & 0x20) == 0;
        if (hasWindow && (header[5] & 0xFF) > WIDEST_WINDOW) {
            header[5] = WIDEST_WINDOW;
        }
        return new SequenceInputStream(new ByteArrayInputStream(header), frame);
    }

    private static byte[] take(InputStream in, int count) throws IOException {
        try {
            return in.readNBytes(count);
        } catch (RuntimeException broken) {
            // The zstd library reports damage with several unchecked exceptions.
            throw new IOException(broken);
        }
    }

    private FileException wrongCount(String count) {
        return data.fault("a layer has " + count + " tiles, but its size of " + width + " × " + height + " needs "
                + width * height + ". Save the map again in Tiled");
    }
}
