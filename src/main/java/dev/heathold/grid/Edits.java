package dev.heathold.grid;

import java.util.function.IntConsumer;

/** The edits of a {@link LiveGrid} that one follower hasn't seen. The grid knows no follower, so it keeps none alive. */
@Internal
public final class Edits {
    private final LiveGrid level;
    private final IntConsumer follower;
    private long seen;

    public Edits(LiveGrid level, IntConsumer follower) {
        this.level = level;
        this.follower = follower;
        seen = level.editCount;
    }

    public LiveGrid level() {
        return level;
    }

    /** Gives the follower the index of every cell that may have changed since the last call. */
    public void catchUp() {
        if (level.editCount - seen > LiveGrid.LOG_LENGTH) {
            for (int y = 0; y < level.height(); y++) {
                for (int x = 0; x < level.width(); x++) {
                    follower.accept(level.flat.index(x, y));
                }
            }
            seen = level.editCount;
        }
        for (; seen < level.editCount; seen++) {
            follower.accept(level.log[(int) (seen % LiveGrid.LOG_LENGTH)]);
        }
    }
}
