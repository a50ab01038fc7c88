package dev.heathold.analysis.experiment;

import dev.heathold.bots.NamedBot;
import dev.heathold.files.io.Content;
import dev.heathold.report.Format;
import dev.heathold.report.Result;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** The front end, as an {@link Experiment} sees it. What only the command line has needs no answer from the editor. */
public interface Host {
    /** Tells a person something at once, ahead of the result. */
    default void say(String message) {}

    /** Shows the sections of a long result that are ready, once about this share of its work is done. */
    default void showSoFar(Result soFar, double shareDone) {}

    /** Returns whether a note on the level says anything that isn't in sight already. */
    default boolean needs(String note) {
        return true;
    }

    /** Returns the bots that a person gave, for an experiment that compares them. */
    default List<NamedBot> bots() {
        return List.of();
    }

    default NamedBot compile(String javaFile) {
        throw new WrongCall("choose " + javaFile + " as your bot");
    }

    /** Returns what to call a setting, by its key. */
    default String nameOf(String key) {
        return key;
    }

    /** Returns how to give a setting a value, to follow a sentence's last word, or nothing where a control does that. */
    default String howToSet(String key, String value) {
        return "";
    }

    /** Returns the format that the result will be written in, if that is known. */
    default Optional<Format> format() {
        return Optional.empty();
    }

    /** Returns the file that it will be written to, likewise. */
    default Optional<Path> output() {
        return Optional.empty();
    }

    /** Returns a file that is about to be read, and keeps any output from replacing it. */
    default Path input(String name, String what) {
        return Path.of(name);
    }

    /** Refuses a second output that can't work, before any time is spent on it, and returns what writes there. */
    default Consumer<Content> beside(String flag, Path file) {
        throw new WrongCall(flag + " is for the command line");
    }

    /** Returns whatever tells the bot that plays from another. */
    default String botIdentity() {
        return "";
    }
}
