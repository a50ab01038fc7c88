package dev.heathold.heat;

import dev.heathold.grid.kernel.FlatGrid;
import dev.heathold.grid.kernel.IntList;
import dev.heathold.heat.diffusion.Sources;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The patches of a danger map's last update, so that the next floods only from sources that moved, or that an edit came
 * near. Sources are known by their cells, so their order may change.
 */
final class KeptPatches {
    private final FlatGrid grid;
    private final long budget;
    private final @Nullable Patch[] byFirstCell;
    private final List<Patch> kept = new ArrayList<>();
    private final ArrayDeque<Patch> spare = new ArrayDeque<>();
    private final boolean[] isNearEdit;
    private final IntList nearEdits = new IntList();
    private long update;
    private long bytes;

    /** With a budget of 0 bytes it keeps none, and only lends blank patches. */
    KeptPatches(FlatGrid grid, long budget) {
        this.grid = grid;
        this.budget = budget;
        byFirstCell = new Patch[budget == 0 ? 0 : grid.indexCount()];
        isNearEdit = new boolean[byFirstCell.length];
    }

    void edited(int index) {
        markNearEdit(index);
        for (int move = 0; move < 8; move++) {
            markNearEdit(index + grid.step(move));
        }
    }

    private void markNearEdit(int index) {
        if (!isNearEdit[index]) {
            isNearEdit[index] = true;
            nearEdits.add(index);
        }
    }

    /** Drops each patch that isn't, or is no longer, the heat of one of these sources. */
    void retainFor(Sources sources) {
        update++;
        for (int source = 0; source < sources.count(); source++) {
            Patch patch = find(sources, source);
            if (patch != null) {
                patch.lastUsed = update;
            }
        }
        for (int i = kept.size() - 1; i >= 0; i--) {
            Patch patch = kept.get(i);
            if (patch.lastUsed != update || (nearEdits.size() > 0 && patch.hasAnyOf(isNearEdit))) {
                kept.set(i, kept.get(kept.size() - 1));
                kept.remove(kept.size() - 1);
                byFirstCell[patch.firstSourceCell()] = null;
                bytes -= patch.bytes();
                spare.push(patch);
            }
        }
        for (int i = 0; i < nearEdits.size(); i++) {
            isNearEdit[nearEdits.get(i)] = false;
        }
        nearEdits.clear();
    }

    @Nullable
    Patch find(Sources sources, int source) {
        Patch patch = kept.isEmpty() ? null : byFirstCell[sources.cell(source, 0)];
        return patch != null && patch.isOf(sources, source) ? patch : null;
    }

    Patch lend() {
        return spare.isEmpty() ? new Patch() : spare.pop();
    }

    /** Takes back a patch that has been filled, and keeps it if there is room. */
    void takeBack(Patch patch) {
        if (bytes + patch.bytes() <= budget && byFirstCell[patch.firstSourceCell()] == null) {
            byFirstCell[patch.firstSourceCell()] = patch;
            kept.add(patch);
            bytes += patch.bytes();
        } else {
            spare.push(patch);
        }
    }
}
