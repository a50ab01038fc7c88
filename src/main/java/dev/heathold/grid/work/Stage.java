package dev.heathold.grid.work;

import java.util.List;
import java.util.function.Supplier;

/** A result that is worked out when first asked for, and handed on for as long as its inputs stay the same. */
public final class Stage<T> {
    private final List<Object> inputs;
    private final Memo<T> result = new Memo<>();

    private Stage(List<Object> inputs) {
        this.inputs = inputs;
    }

    /** Returns the start of a line of stages. It has no inputs, so the first {@link #then} gives a fresh one. */
    public static <T> Stage<T> none() {
        return new Stage<>(List.of());
    }

    /** Returns this stage if it has these inputs, and else a fresh one. An input may be an earlier stage. */
    public Stage<T> then(Object... nextInputs) {
        List<Object> next = List.of(nextInputs);
        return inputs.equals(next) ? this : new Stage<>(next);
    }

    public T get(Supplier<T> work) {
        return result.get(work);
    }
}
