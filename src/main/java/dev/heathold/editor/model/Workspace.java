package dev.heathold.editor.model;

import dev.heathold.editor.document.Document;
import dev.heathold.editor.document.Preferences;
import dev.heathold.editor.document.Recovery;
import dev.heathold.editor.state.Jobs;
import dev.heathold.editor.state.LongJobs;
import dev.heathold.editor.state.Value;
import dev.heathold.editor.tools.Toolbox;
import dev.heathold.format.FileException;
import dev.heathold.format.importers.Examples;
import dev.heathold.grid.Cell;
import dev.heathold.grid.Workers;
import dev.heathold.scenario.Scenario;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Everything that one editor window works on. */
public final class Workspace implements AutoCloseable {
    /** A line for the status bar: what was just done, or why it wasn't. */
    public final Value<String> notice = new Value<>("");

    public final Viewport viewport = new Viewport();
    public final Dialogs dialogs;
    public final Jobs jobs;
    public final LongJobs longJobs;
    public final Preferences preferences;
    public final Document document;
    public final Toolbox toolbox;
    public final Rooms rooms;
    public final Comparison comparison;
    public final Findings findings;
    public final Recovery recovery;
    public final RoomFiles files;
    public final Exports exports;
    public final Experiments experiments;
    public final Playback playback;

    /**
     * Starts on the default room.
     *
     * @param home the folder for preferences and recovery copies
     * @param ui runs things on the interface's thread, the only one that may use the workspace
     */
    public Workspace(Path home, Workers workers, Executor ui, Dialogs dialogs) {
        this.dialogs = dialogs;
        jobs = new Jobs(ui, failure -> report(dialogs, failure));
        longJobs = new LongJobs(jobs, workers);
        preferences = new Preferences(home.resolve("editor.properties"), notice::set);
        document = new Document(Examples.read(Examples.DEFAULT), reason -> notice.set(sentence(reason)));
        toolbox = new Toolbox(document);
        rooms = new Rooms(document, workers);
        comparison = new Comparison(rooms, jobs);
        findings = new Findings(rooms, toolbox.inspected, comparison.arrows, jobs);
        recovery = new Recovery(home.resolve("recovery"));
        files = new RoomFiles(this);
        exports = new Exports(this);
        experiments = new Experiments(this);
        playback = new Playback(this);
        playback.moment.result.watch(comparison::followSiege);
        document.room.watch(room -> viewport.show(room.grid().bounds()));
        toolbox.tool.onChange(() -> notice.set(""));
    }

    /** Goes to a cell, and explains it. */
    public void goTo(Cell cell) {
        toolbox.inspect(cell);
        viewport.reveal(cell);
    }

    /** Starts on another room, and forgets all that belonged to the last. */
    void start(Scenario room, boolean safe) {
        longJobs.cancelAll();
        playback.stop();
        experiments.verdicts.set(List.of());
        rooms.survival.set(List.of());
        toolbox.selection.set(Optional.empty());
        toolbox.inspected.set(Optional.empty());
        document.replace(room, safe);
        comparison.clear();
        viewport.fit();
        notice.set("");
    }

    /** Makes a sentence of one of the library's messages, which start in lower case. */
    public static String sentence(String message) {
        return message.isEmpty() ? message : capitalised(message) + (message.matches("(?s).*[.?]") ? "" : ".");
    }

    public static String capitalised(String words) {
        return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
    }

    /** Tells a person of a failure that nothing else dealt with. */
    public static void report(Dialogs dialogs, Throwable failure) {
        if (failure instanceof FileException) {
            dialogs.tell("That file couldn't be used", failure.getMessage() + "\n\nYour room is as it was.");
        } else if (failure instanceof OutOfMemoryError) {
            dialogs.tell(
                    "There isn't enough memory for that",
                    "Save your room, then start Heathold with more, as in HEATHOLD_OPTS=-Xmx4g.");
        } else if (failure instanceof IllegalArgumentException) {
            dialogs.tell("That can't be done", sentence(String.valueOf(failure.getMessage())));
        } else {
            Logger.getLogger(Workspace.class.getName()).log(Level.SEVERE, "The editor met a fault.", failure);
            dialogs.tell("Heathold met a fault of its own", failure + "\n\nYour room is as it was.");
        }
    }

    @Override
    public void close() {
        playback.stop();
        jobs.close();
        recovery.close();
    }
}
