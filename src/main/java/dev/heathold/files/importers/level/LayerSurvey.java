package dev.heathold.files.importers.level;

import dev.heathold.files.FileException;
import dev.heathold.files.importers.Bounds;
import dev.heathold.files.importers.Label;
import dev.heathold.files.importers.Outline;
import dev.heathold.files.importers.PartUse;
import dev.heathold.files.importers.UseChooser;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a first pass through a layer found: its different tiles, and how far they reach. */
final class LayerSurvey {
    static final int MAX_TYPES = 100_000;

    /** One of a layer's different tiles, with all the labels that it has there. */
    static final class Entry {
        final long key;
        final TileType type;
        final List<Label> labels;
        UseChooser.Decision decision = UseChooser.Decision.NONE;
        private long left = Long.MAX_VALUE;
        private long top = Long.MAX_VALUE;
        private long right = Long.MIN_VALUE;
        private long bottom = Long.MIN_VALUE;

        private Entry(long key, TileType type, List<Label> layerLabels) {
            this.key = key;
            this.type = type;
            // A layer that says it has no collision overrules what its tileset says of a tile.
            List<Label> all = new ArrayList<>();
            if (layerLabels.stream()
                    .takeWhile(label -> label.guess() != PartUse.WALL)
                    .anyMatch(label -> label.guess() == PartUse.OPEN || label.guess() == PartUse.NOT_WALL)) {
                all.add(Label.denying(PartUse.NOT_WALL));
            }
            all.addAll(type.labels());
            all.addAll(layerLabels);
            if (!type.shapes().isEmpty()) {
                all.add(Label.shaped(all));
            }
            labels = List.copyOf(all);
        }

        /** Returns what its copies span, in the layer's cells, if each takes these shapes. */
        Outline reach(List<Outline> shapes) {
            Bounds own = Bounds.of(shapes);
            return new Bounds(left + own.left(), top + own.top(), right + own.right(), bottom + own.bottom()).outline();
        }
    }

    final TileLayer layer;
    private final Map<Long, Entry> entries = new TreeMap<>();

    /** A layer has millions of tiles, but few different ones. */
    private final @Nullable Entry[] recent = new Entry[256];

    /** {@code known} is how many different tiles the earlier layers have. */
    LayerSurvey(TileLayer layer, int known) {
        this.layer = layer;
        layer.tiles().visit((x, y, key) -> {
            Entry entry = entry(key);
            entry.left = Math.min(entry.left, x);
            entry.top = Math.min(entry.top, y);
            entry.right = Math.max(entry.right, x);
            entry.bottom = Math.max(entry.bottom, y);
            if (known + entries.size() > MAX_TYPES) {
                throw new FileException(0, "the layers are past the limit of 100,000 different tiles");
            }
        });
    }

    Entry entry(long key) {
        int slot = Long.hashCode(key * 0x9E37_79B9_7F4A_7C15L) >>> 24;
        Entry entry = recent[slot];
        if (entry == null || entry.key != key) {
            entry = entries.computeIfAbsent(
                    key, unused -> new Entry(key, layer.types().apply(key), layer.labels()));
            recent[slot] = entry;
        }
        return entry;
    }

    Collection<Entry> entries() {
        return entries.values();
    }
}
