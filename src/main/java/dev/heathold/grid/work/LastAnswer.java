package dev.heathold.grid.work;

import java.util.function.Supplier;

/** Remembers the answer to the last question, for one that is asked again after every edit. */
public final class LastAnswer<T> {
    private Stage<T> last = Stage.none();

    public T get(Supplier<T> work, Object... question) {
        return stageFor(question).get(work);
    }

    private synchronized Stage<T> stageFor(Object... question) {
        last = last.then(question);
        return last;
    }
}
