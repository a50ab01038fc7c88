package dev.heathold.editor.state;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A value that tells its watchers when it changes. It belongs to the interface's thread. */
public final class Value<T> {
    private final List<Runnable> watchers = new ArrayList<>();
    private T value;

    public Value(T value) {
        this.value = value;
    }

    public static <T> Value<Optional<T>> empty() {
        return new Value<>(Optional.empty());
    }

    /** Runs something now, and again whenever one of the values changes. */
    public static void watchAll(Runnable watcher, Value<?>... values) {
        for (Value<?> value : values) {
            value.onChange(watcher);
        }
        watcher.run();
    }

    /** Returns a value that is worked out now, and again whenever one of some others changes. */
    public static <T> Value<T> derived(Supplier<T> compute, Value<?>... sources) {
        Value<T> derived = new Value<>(compute.get());
        for (Value<?> source : sources) {
            source.onChange(() -> derived.set(compute.get()));
        }
        return derived;
    }

    public <R> Value<R> map(Function<T, R> convert) {
        return derived(() -> convert.apply(value), this);
    }

    public T get() {
        return value;
    }

    public void set(T changed) {
        if (!value.equals(changed)) {
            value = changed;
            List.copyOf(watchers).forEach(Runnable::run);
        }
    }

    public void onChange(Runnable watcher) {
        watchers.add(watcher);
    }

    /** Hands over the value now, and again after each change. */
    public void watch(Consumer<T> watcher) {
        watchAll(() -> watcher.accept(value), this);
    }
}
