package dev.heathold.files.importers;

import io.airlift.compress.zstd.ZstdOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Base64;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Small Tiled maps on 16-pixel tiles, written with single quotes. */
final class TiledSamples {
    private TiledSamples() {}

    static String xml(int width, int height, String inside) {
        return "<?xml version='1.0'?>\n<map orientation='orthogonal' width='" + width + "' height='" + height
                + "' tilewidth='16' tileheight='16' infinite='0'>\n" + inside + "\n</map>\n";
    }

    static String json(int width, int height, String members) {
        return ("{'width': " + width + ", 'height': " + height + ", " + members
                        + ", 'tilewidth': 16, 'tileheight': 16}")
                .replace('\'', '"');
    }

    static String layer(String name, int width, int height, String csv) {
        return "<layer name='" + name + "' width='" + width + "' height='" + height + "'><data encoding='csv'>" + csv
                + "</data></layer>";
    }

    static String objects(String layerName, String objects) {
        return "<objectgroup name='" + layerName + "'>" + objects + "</objectgroup>";
    }

    static String base64(String compression, int... gids) {
        ByteBuffer raw = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(gids);
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(packed);
            case "zlib" -> new DeflaterOutputStream(packed);
            case "zstd" -> new ZstdOutputStream(packed);
            default -> packed;
        }) {
            out.write(raw.array());
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return Base64.getEncoder().encodeToString(packed.toByteArray());
    }

    static String packedLayer(int width, int height, String compression, String base64) {
        return "<layer name='Walls' width='" + width + "' height='" + height + "'><data encoding='base64' compression='"
                + compression + "'>\n " + base64 + "\n</data></layer>";
    }
}
