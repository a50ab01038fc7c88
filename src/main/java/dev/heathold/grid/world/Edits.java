package dev.heathold.grid.world;

import dev.heathold.grid.kernel.FlatGrid;
import java.util.function.IntConsumer;

/** The edits of a {@link World} that one follower hasn't seen. The world knows no follower, so it keeps none alive. */
public final class Edits {
    private final World world;
    private final IntConsumer follower;
    private long seen;

    public Edits(World world, IntConsumer follower) {
        this.world = world;
        this.follower = follower;
        seen = world.editCount();
    }

    /** Gives the follower the index of every cell that may have changed since the last call. */
    public void catchUp() {
        if (world.editCount() - seen > World.LOG_LENGTH) {
            FlatGrid grid = world.flat();
            for (int y = 0; y < grid.height(); y++) {
                for (int x = 0; x < grid.width(); x++) {
                    follower.accept(grid.index(x, y));
                }
            }
            seen = world.editCount();
        }
        for (; seen < world.editCount(); seen++) {
            follower.accept(world.editedAt(seen));
        }
    }
}
